#pragma once

#include "model/movie/Movie.h"
#include "model/movie/score/ClipEdits.h"
#include "model/runtime/probe/BehaviorDescriber.h"
#include "views/document/Selection.h"

#include <QObject>
#include <QUndoStack>

namespace footlight::views {

/// The movie being edited, with its selection, playhead and undo history.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// The present movie, which during a gesture is its preview.
    const movie::Movie& movie() const { return m_movie; }
    /// What behaviors say of themselves, in this movie or in an edit of it that is yet to be made.
    runtime::BehaviorDescriber& behaviors() const { return m_behaviors; }
    /// Starts over with another movie and an empty history.
    void reset(movie::Movie movie);

    /// Makes `edited` the movie as one undo step, with `selection` if given. An edit that changes nothing adds no step.
    /// A failed one is announced by `refused`. An open gesture is cancelled first, so compute from `settle()`.
    bool apply(const QString& title, const Result<movie::Movie>& edited, std::optional<Selection> selection = {});
    /// Announces, by `refused`, why an edit cannot be made.
    void refuse(const QString& reason) { emit refused(reason); }
    void refuse(const Error& error) { refuse(QString::fromStdString(error.message)); }
    /// Where a command begins: finishes typing, cancels the open gesture and gives the movie. Read `selection()` after
    /// it, because a drag can select spans that only its preview has. What a rubber band has selected stays selected.
    const movie::Movie& settle();
    /// The movie without the open gesture's preview. It may lack spans that are in `selection()`.
    const movie::Movie& settledMovie() const { return m_gesture ? m_gesture->movie : m_movie; }

    /// Opens a gesture: any number of previews, each computed from `settledMovie()`, then a commit or a cancel.
    void beginGesture();
    bool isInGesture() const { return m_gesture.has_value(); }
    /// Shows `edited` without recording it. A failed edit leaves the last good preview. Does nothing once the gesture
    /// has ended.
    bool preview(const Result<movie::Movie>& edited, std::optional<Selection> selection = {});
    void commitGesture(const QString& title);
    void cancelGesture();

    /// While a clip is open, `movie()` has its score. Opening and closing add no undo step.
    bool openClip(MemberId clip, SpanId use = {});
    /// Leaves so many open.
    void closeClips(std::size_t depth = 0);
    bool isInClip() const { return !m_movie.openings().empty(); }
    /// The present movie as it is saved and played, whatever clip is open.
    movie::Movie wholeMovie() const { return closedTo(m_movie, 0); }
    movie::Movie wholeSettledMovie() const { return closedTo(settledMovie(), 0); }
    /// The playhead in that movie's score.
    Frame movieFrame() const { return isInClip() ? m_movie.openings().front().frame : m_frame; }
    /// Without this, an edited clip keeps the box that it had.
    void setSpriteBounds(movie::SpriteBounds bounds) { m_bounds = std::move(bounds); }

    /// While it records, each change to a sprite makes a keyframe at the playhead.
    void setRecording(bool isRecording);
    bool isRecording() const { return m_isRecording; }
    bool editsFrameOnly() const { return m_isRecording || m_selection.isFrameOnly; }

    const Selection& selection() const { return m_selection; }
    /// Ids that are not in the movie are dropped.
    void select(Selection selection);
    Frame frame() const { return m_frame; }
    void setFrame(Frame frame);

    /// For its actions' texts and its clean state. Use `undo` and `redo` to move through it.
    QUndoStack& history() { return m_history; }
    /// In a gesture, undo cancels the gesture instead.
    void undo();
    void redo();
    /// Asks views to commit what is typed but not yet entered. Call it before playing or saving.
    void finishTyping();

signals:
    void changed(const footlight::movie::Diff& diff);
    /// Follows `changed` when another movie was opened: ids from before mean nothing now.
    void wasReset();
    void selectionChanged();
    void recordingChanged();
    void frameChanged(int frame);
    /// The open gesture was cancelled, perhaps by another edit or an undo.
    void gestureCancelled();
    void refused(const QString& reason);
    /// What an edit did beyond what was asked for.
    void announced(const QString& news);
    /// Also sent before the selection changes, so that typing goes to what it was typed for.
    void typingMustFinish();

private:
    class Step;
    struct State {
        movie::Movie movie;
        Selection selection;
    };

    movie::Movie closedTo(movie::Movie movie, std::size_t depth) const;
    void show(State state);
    void record(const QString& title, State before, State after);

    movie::Movie m_movie;
    Selection m_selection;
    Frame m_frame = 1;
    std::optional<State> m_gesture; ///< How things stood when the open gesture began.
    movie::SpriteBounds m_bounds;
    bool m_isClipEdited = false; ///< A clip that was only looked into keeps its box.
    bool m_isRecording = false;
    QUndoStack m_history;
    mutable runtime::BehaviorDescriber m_behaviors;
};

bool isSelected(const Document& document, SpanId span);

} // namespace footlight::views
