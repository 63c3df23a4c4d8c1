#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/score/BehaviorEdits.h"
#include "views/drops/Attaching.h"

#include <QObject>

class QWidget;

namespace footlight::media {
class MediaCache;
}
namespace footlight::views {
class Document;
}

namespace footlight::dialogs {

/// Takes a behavior from a drop to an attachment: its description, then its own dialog or the generated one.
/// Each call is one undo step, or leaves no trace. None blocks: the dialog, named "parametersDialog", is still open
/// when the call returns, and keeps input from the window, but for its handles on the stage. A failed edit is
/// announced by `Document::refused`.
class BehaviorFlow : public QObject {
    Q_OBJECT

public:
    /// `window` owns the flow and its dialogs.
    BehaviorFlow(views::Document& document, media::MediaCache& media, QWidget* window);

    /// The spans end up selected.
    void attach(const views::Attaching& attaching);
    /// Edits the values of attachments, which are all of one behavior.
    void editParameters(const std::vector<movie::AttachmentRef>& attachments);

signals:
    /// The behavior's script went wrong while it was being asked about itself. For the Message window.
    void scriptFailed(const footlight::Diagnostic& diagnostic);

private:
    /// Gives every parameter a value, asks for better ones, and makes the undo step.
    void chooseValues(const movie::AttachedBehavior& attached, const QString& undoTitle, const QString& news = {});
    Result<movie::Movie> runOwnDialog(const movie::AttachedBehavior& attached, MemberId script);
    void announce(const std::vector<Diagnostic>& errors);

    views::Document& m_document;
    media::MediaCache& m_media;
    QWidget* m_window;
};

} // namespace footlight::dialogs
