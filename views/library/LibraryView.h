#pragma once

#include "views/cast/MemberGrid.h"
#include "views/common/DragData.h"
#include "views/library/PersonalLibrary.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class DemoCard;

/// The Library window: the behaviors, art and sounds that come with Footlight, and the designer's own. An item's file
/// is not read until its row is seen or searched.
class LibraryView : public QWidget {
    Q_OBJECT

public:
    explicit LibraryView(media::MediaCache& media, QWidget* parent = nullptr);

    PersonalLibrary& personal() { return m_personal; }
    std::vector<LibraryItem> selectedItems() const;
    /// Selects the item, changing the search and the category if they hide it.
    void showItem(const QString& path);
    /// Lets a new name be typed for the first selected item.
    void beginRenaming();

signals:
    /// In place of a drag: put these on the stage (a sound in the cast), or attach this behavior to the selected
    /// sprites or else the frame.
    void useRequested(const footlight::views::DragData& data);
    /// These members or files were dropped here, to be kept in My Library.
    void keepRequested(const footlight::views::DragData& data);
    void renameRequested(const footlight::views::LibraryItem& item, const QString& name);
    void selectionChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        LibraryItem item;
        MemberTile tile; ///< Its member is an empty one of the right type until it is read.
        QString description;
        bool isRead = false;
    };

    QWidget* makeDetails();
    void connectGrid();
    void listItems();
    void read(Entry& entry);
    void readVisible();
    Entry& entryAt(int row) { return m_entries[m_rows[row]]; }
    void showMatches();
    void showRows();
    void showDetails();
    /// Shows the demo of the behavior in this row. Any other row, or -1, puts the demo away.
    void demonstrate(int row);
    void hoverOver(int row);
    void useSelected();

    media::MediaCache& m_media;
    PersonalLibrary m_personal;
    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_rows; ///< Those of the entries that are listed.
    QLineEdit* m_search;
    QComboBox* m_category;
    MemberGrid* m_grid;
    DemoCard* m_card;
    QLabel* m_dropHint;
    QTimer m_lingering;
    int m_hoveredRow = -1;
    LibraryItem m_renaming;
    QWidget* m_details = nullptr;
    QLabel* m_name = nullptr;
    QLabel* m_description = nullptr;
    QPushButton* m_use = nullptr;
};

} // namespace footlight::views
