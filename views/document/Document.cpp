#include "views/document/Document.h"

#include "model/movie/score/SpriteLinks.h"

#include <algorithm>
#include <utility>

namespace footlight::views {

/// The only undo command. It holds both movies whole, so there is no inverse operation to get wrong.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& title, State before, State after)
        : QUndoCommand(title)
        , m_document(document)
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_frame(document.frame())
    {
    }

    void undo() override { reveal(m_before); }

    void redo() override
    {
        if (std::exchange(m_isNew, false))
            m_document.show(m_after);
        else
            reveal(m_after);
    }

private:
    /// Shows the state with the spans that it changes selected, and the playhead in one of them.
    void reveal(State state)
    {
        std::vector<SpanId> changed = m_before.movie.diff(m_after.movie).spans;
        std::erase_if(changed, [&](SpanId id) { return !state.movie.span(id); });
        std::vector<SpanId> shown = state.selection.spans;
        std::erase_if(shown, [&](SpanId id) { return !std::ranges::binary_search(changed, id); });
        if (shown.empty() && !changed.empty() && !state.selection.frames) {
            shown = changed;
            state.selection = {.spans = changed};
        }
        const bool isElsewhere = state.movie.openings() != m_document.movie().openings();
        Frame frame = state.selection.isFrameOnly || isElsewhere ? m_frame : m_document.frame();
        const auto covering = [&](Frame each) {
            return std::ranges::any_of(shown, [&](SpanId id) { return state.movie.span(id)->covers(each); });
        };
        if (!shown.empty() && !covering(frame)) {
            const movie::Span& first = *state.movie.span(shown.front());
            frame = covering(m_frame) ? m_frame : std::clamp(m_frame, first.start, first.end);
        }
        state.movie = movie::withSpanIdsSpent(state.movie, m_document.movie());
        m_document.m_isClipEdited = true;
        m_document.setFrame(frame);
        m_document.show(std::move(state));
    }

    Document& m_document;
    State m_before;
    State m_after;
    Frame m_frame; ///< Where the playhead stood for the edit.
    bool m_isNew = true;
};

Document::Document(QObject* parent)
    : QObject(parent)
{
}

void Document::reset(movie::Movie movie)
{
    cancelGesture();
    m_history.clear();
    m_behaviors = {};
    setRecording(false);
    setFrame(1);
    show({std::move(movie), {}});
    emit wasReset();
}

bool Document::apply(const QString& title, const Result<movie::Movie>& edited, std::optional<Selection> selection)
{
    if (!edited) {
        refuse(edited.error());
        return false;
    }
    cancelGesture();
    record(title, {m_movie, m_selection}, {*edited, std::move(selection).value_or(m_selection)});
    return true;
}

const movie::Movie& Document::settle()
{
    finishTyping();
    if (m_gesture && m_gesture->movie == m_movie)
        m_gesture->selection = m_selection;
    cancelGesture();
    return m_movie;
}

void Document::beginGesture()
{
    cancelGesture();
    finishTyping();
    m_gesture = State{m_movie, m_selection};
}

bool Document::preview(const Result<movie::Movie>& edited, std::optional<Selection> selection)
{
    if (!m_gesture || !edited)
        return false;
    show({*edited, std::move(selection).value_or(m_selection)});
    return true;
}

void Document::commitGesture(const QString& title)
{
    if (std::optional<State> before = std::exchange(m_gesture, std::nullopt))
        record(title, std::move(*before), {m_movie, m_selection});
}

void Document::cancelGesture()
{
    if (std::optional<State> before = std::exchange(m_gesture, std::nullopt)) {
        show(std::move(*before));
        emit gestureCancelled();
    }
}

bool Document::openClip(MemberId clip, SpanId use)
{
    settle();
    if (!use)
        closeClips();
    const Result<movie::Movie> opened = m_movie.opened({clip, use, m_frame});
    if (!opened) {
        refuse(opened.error());
        return false;
    }
    const movie::Clip& content = *m_movie.member(clip)->as<movie::Clip>();
    const movie::Span* sprite = m_movie.span(use);
    const Frame frame
        = sprite ? content.momentAfter(content.startOf(sprite->animation), std::max(m_frame - sprite->start, 0)).frame
                 : 1;
    m_isClipEdited = m_isClipEdited && isInClip();
    show({*opened, {}});
    setFrame(frame);
    return true;
}

void Document::closeClips(std::size_t depth)
{
    if (depth >= m_movie.openings().size())
        return;
    const movie::Opening left = settle().openings()[depth];
    setFrame(left.frame);
    show({closedTo(m_movie, depth), left.use ? Selection{.spans = {left.use}} : Selection{.members = {left.clip}}});
}

movie::Movie Document::closedTo(movie::Movie movie, std::size_t depth) const
{
    while (movie.openings().size() > depth)
        movie = m_bounds && m_isClipEdited ? movie::closedAndFitted(movie, m_bounds) : movie.closed();
    return movie;
}

void Document::setRecording(bool isRecording)
{
    finishTyping();
    if (std::exchange(m_isRecording, isRecording) != isRecording)
        emit recordingChanged();
}

void Document::select(Selection selection)
{
    if (selection == m_selection)
        return;
    finishTyping();
    show({m_movie, std::move(selection)});
}

void Document::setFrame(Frame frame)
{
    frame = std::clamp(frame, 1, movie::maxFrame);
    if (std::exchange(m_frame, frame) != frame)
        emit frameChanged(frame);
}

void Document::undo()
{
    finishTyping();
    if (m_gesture)
        cancelGesture();
    else
        m_history.undo();
}

void Document::redo()
{
    settle();
    m_history.redo();
}

void Document::finishTyping()
{
    emit typingMustFinish();
}

void Document::show(State state)
{
    std::erase_if(state.selection.spans, [&](SpanId id) { return !state.movie.span(id); });
    std::erase_if(state.selection.members, [&](MemberId id) { return !state.movie.member(id); });
    const movie::Diff diff = m_movie.diff(state.movie);
    const bool selectionDiffers = state.selection != m_selection;
    m_movie = std::move(state.movie);
    m_selection = std::move(state.selection);
    if (!diff.isEmpty())
        emit changed(diff);
    if (selectionDiffers)
        emit selectionChanged();
}

void Document::record(const QString& title, State before, State after)
{
    m_isClipEdited = m_isClipEdited || before.movie != after.movie;
    if (before.movie == after.movie)
        show(std::move(after));
    else
        m_history.push(new Step(*this, title, std::move(before), std::move(after)));
}

bool isSelected(const Document& document, SpanId span)
{
    const std::vector<SpanId>& selected = document.selection().spans;
    return std::ranges::find(selected, span) != selected.end();
}

} // namespace footlight::views
