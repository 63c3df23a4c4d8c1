#pragma once

#include "model/movie/score/BehaviorEdits.h"
#include "views/document/Selection.h"
#include "views/form/Subject.h"

#include <QDialog>

class QLabel;
class QScrollArea;

namespace footlight::media {
class MediaCache;
}
namespace footlight::views {
class Document;
class PropertyForm;
} // namespace footlight::views

namespace footlight::dialogs {

/// A property form inside a gesture: the document shows each value as it is entered, OK makes one undo step of it all,
/// and Cancel leaves no trace. It closes if something else ends the gesture, and deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    struct Setup {
        QString heading;
        QString note;
        QString undoTitle;
        views::Subject subject;
        /// The movie and selection to start from, when they are not the document's own.
        std::optional<movie::Movie> movie;
        std::optional<views::Selection> selection;
    };

    /// Begins the gesture.
    FormDialog(views::Document& document, media::MediaCache& media, Setup setup, QWidget* parent);

    /// Opens it clear of the stage. If the form has places, the stage takes drags and picks of them for these
    /// attachments, as a part of the dialog's gesture.
    void openBesideStage(const std::vector<movie::AttachmentRef>& attachments);
    void done(int result) override;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void layOut(const Setup& setup);
    QSize sizeAtWidth(int width) const;
    /// Moves it, and narrows it if need be, to where it hides least of what is `needed`, and then of the area.
    void placeBeside(const QRect& area, const QList<QRect>& needed);
    void edit(const std::vector<views::Change>& changes);

    views::Document& m_document;
    views::Subject m_subject;
    QString m_undoTitle;
    views::PropertyForm* m_form;
    QScrollArea* m_scroller = nullptr;
    QLabel* m_problem;
    QObject* m_loan = nullptr;
    bool m_ownsGesture = true;
    bool m_hasBeenActive = false;
    bool m_hasUnseenRefusal = false;
};

} // namespace footlight::dialogs
