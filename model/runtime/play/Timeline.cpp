#include "model/runtime/play/Timeline.h"

#include "model/runtime/state/Hashing.h"

#include <cmath>

namespace footlight::runtime {

Timeline::Timeline(const movie::Movie& movie, MediaSource& media)
    : m_movie(&movie)
    , m_media(&media)
    , m_sprites(movie, media)
{
}

void Timeline::restart()
{
    m_playhead
        = {.tempo = m_movie->settings().tempo, .transition = m_playhead.transition, .frameEnd = m_playhead.frameEnd};
    m_sprites.reset();
    m_sounds = {};
    ++m_serial;
    noteScoreChanged();
}

void Timeline::noteScoreChanged()
{
    m_lastFrame = score().lastFrame();
    m_sprites.noteScoreChanged();
}

/// The channel's span at the frame, if the playhead is coming into it from outside.
const movie::Span* Timeline::spanEntered(Channel channel, Frame frame) const
{
    const movie::Span* span = score().activeSpanAt(channel, frame);
    return span && !(hasBegun() && span->covers(m_playhead.frame)) ? span : nullptr;
}

std::vector<Channel> Timeline::arriveAt(Frame frame)
{
    const movie::Span* cue = spanEntered(tempoChannel, frame);
    if (const movie::Span* effect = spanEntered(transitionChannel, frame); effect && !m_playhead.transition) {
        const movie::Member* member = m_movie->member(effect->memberAt(frame));
        if (member && member->as<movie::Transition>())
            m_playhead.transition = *member->as<movie::Transition>();
    }
    m_playhead.frame = frame;
    m_playhead.hasExited = false;
    setPuppetTempo(cue && cue->tempo.kind == movie::TempoCue::Kind::Rate ? 0 : m_playhead.puppetTempo);
    return m_sprites.load(frame);
}

std::optional<Frame> Timeline::takeNextFrame(bool loops)
{
    if (std::exchange(m_playhead.staysOnFrame, false))
        return frame();
    if (frame() < m_lastFrame)
        return frame() + 1;
    if (!loops)
        return std::nullopt;
    if (m_lastFrame > 1)
        m_sounds.rewind(*m_movie);
    return 1;
}

void Timeline::setPuppetTempo(int tempo)
{
    m_playhead.puppetTempo = tempo;
    m_playhead.tempo = tempo > 0 ? tempo : m_movie->tempoAt(frame());
}

void Timeline::begin(Time now)
{
    m_playhead.hasBegun = true;
    m_playhead.frameEnd = std::max(m_playhead.frameEnd, static_cast<double>(now.count()));
}

void Timeline::noteShown(Time now, std::uint64_t presses)
{
    m_playhead.shownAt = now;
    m_playhead.pressesWhenShown = presses;
}

void Timeline::scheduleFrameEnd(Time earliest)
{
    m_playhead.frameEnd = std::max(m_playhead.frameEnd + 1e6 / tempo(), static_cast<double>(earliest.count()));
}

Time Timeline::dueTime() const
{
    return std::max(Time(std::llround(m_playhead.frameEnd)), heldUntil());
}

void Timeline::absorbHold()
{
    m_playhead.frameEnd = std::max(m_playhead.frameEnd, static_cast<double>(heldUntil().count()));
}

const movie::TempoCue* Timeline::holdingCue(std::uint64_t presses) const
{
    using enum movie::TempoCue::Kind;
    const movie::Span* span = score().activeSpanAt(tempoChannel, frame());
    if (!span || span->tempo.kind == Rate)
        return nullptr;
    const movie::TempoCue& cue = span->tempo;
    // A delay ends with the nearest whole frame.
    const Time halfFrame(500'000 / tempo());
    const bool isOver = cue.kind == Delay
                            ? dueTime() + halfFrame >= m_playhead.shownAt + std::chrono::milliseconds(cue.delay)
                            : cue.kind == WaitForInput && presses != m_playhead.pressesWhenShown;
    return isOver ? nullptr : &cue;
}

void Timeline::addTo(lingo::StateHash& hash) const
{
    const auto& [movie, media, playhead, sprites, sounds, lastFrame, serial] = *this;
    const auto& [frame, tempo, puppetTempo, transition, shownAt, pressesWhenShown, frameEnd, heldUntil, hasBegun,
                 hasJumped, staysOnFrame, hasExited, isPaused]
        = playhead;
    hash.add(frame, tempo, puppetTempo, shownAt, pressesWhenShown, frameEnd, heldUntil, hasBegun, hasJumped,
             staysOnFrame, hasExited, isPaused, lastFrame, serial);
    if (transition)
        runtime::addTo(hash, movie::Member{.content = *transition});
    sprites.addTo(hash);
    sounds.addTo(hash);
}

} // namespace footlight::runtime
