#pragma once

#include "views/DragData.h"
#include "views/cast/MemberGrid.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

/// The Library window: the behaviors, art and sounds that come with Footlight.
class LibraryView : public QWidget {
    Q_OBJECT

public:
    explicit LibraryView(media::MediaCache& media, QWidget* parent = nullptr);

signals:
    /// In place of a drag: put these on the stage (a sound in the cast), or attach this behavior to the selected
    /// sprites or else the frame.
    void useRequested(const footlight::views::DragData& data);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        MemberTile tile;
        QString category;
        QString description;
    };

    void load(media::MediaCache& media);
    QWidget* makeDetails();
    void showMatches();
    void showDetails();
    void useSelected();

    std::vector<Entry> m_entries;
    QLineEdit* m_search;
    QComboBox* m_category;
    MemberGrid* m_grid;
    QWidget* m_details = nullptr;
    QLabel* m_name = nullptr;
    QLabel* m_description = nullptr;
    QPushButton* m_use = nullptr;
};

} // namespace footlight::views
