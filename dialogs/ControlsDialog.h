#pragma once

#include "model/movie/Controls.h"
#include "model/movie/Movie.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::dialogs {

class ControlRow;

/// Edits the movie's named controls. OK makes one undo step of it all. It deletes itself when it closes.
class ControlsDialog : public QDialog {
    Q_OBJECT

public:
    ControlsDialog(views::Document& document, media::MediaCache& media, QWidget* parent);

    void accept() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    std::vector<movie::Control> controls() const;
    /// Behaviors in the score that name a control go on naming it.
    movie::Movie withRenamesFollowed(const movie::Movie& movie) const;
    void showControls(const std::vector<movie::Control>& controls);
    ControlRow* addRow(const movie::Control& control);
    void addControl();
    void check();

    views::Document& m_document;
    media::MediaCache& m_media;
    std::vector<ControlRow*> m_rows;
    QBoxLayout* m_column = nullptr;
    QScrollArea* m_scroller = nullptr;
    QLabel* m_problem;
    QPushButton* m_accept = nullptr;
};

} // namespace footlight::dialogs
