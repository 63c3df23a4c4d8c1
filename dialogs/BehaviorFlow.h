#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/score/BehaviorEdits.h"

#include <QObject>

class QWidget;

namespace footlight::media {
class MediaCache;
}
namespace footlight::views {
class Document;
}

namespace footlight::dialogs {

/// Takes a behavior from a drop to an attachment: its veto, its description, then its own dialog or the generated one.
/// Each call is one undo step, or leaves no trace. None blocks: the dialog, named "parametersDialog", is still open
/// when the call returns, and keeps input from the window, but for its handles on the stage. A veto or a failed edit is
/// announced by `Document::refused`.
class BehaviorFlow : public QObject {
    Q_OBJECT

public:
    /// `window` owns the flow and its dialogs.
    BehaviorFlow(views::Document& document, media::MediaCache& media, QWidget* window);

    /// `start` is the document's settled movie, perhaps with a fresh copy of `script` added. Call
    /// `Document::finishTyping` before making it. The spans end up selected.
    void attachToSpans(const movie::Movie& start, MemberId script, const std::vector<SpanId>& spans);
    void attachToFrame(const movie::Movie& start, MemberId script, Frame frame);
    /// Edits the values of attachments, which are all of one behavior.
    void editParameters(const std::vector<movie::AttachmentRef>& attachments);

signals:
    /// The behavior's script went wrong while it was being asked about itself. For the Message window.
    void scriptFailed(const footlight::Diagnostic& diagnostic);

private:
    void attach(const movie::Movie& start, MemberId script, const Result<movie::AttachedBehavior>& attached);
    /// Gives every parameter a value, asks for better ones, and makes the undo step.
    void chooseValues(const movie::AttachedBehavior& attached, const QString& undoTitle);
    Result<movie::Movie> runOwnDialog(const movie::AttachedBehavior& attached, MemberId script);
    void announce(const std::vector<Diagnostic>& errors);

    views::Document& m_document;
    media::MediaCache& m_media;
    QWidget* m_window;
};

} // namespace footlight::dialogs
