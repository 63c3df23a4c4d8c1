#include "model/runtime/replay/Tape.h"

#include <algorithm>
#include <utility>

namespace footlight::runtime {

TapeReader::TapeReader(const Tape& tape, int frames, Time time)
    : m_tape(&tape)
    , m_index(std::ranges::upper_bound(tape.cues, frames, {}, &TapeCue::frame) - tape.cues.begin())
    , m_frame(frames + 1)
    , m_time(time)
{
}

void TapeReader::step()
{
    ++m_step;
    ++m_stepsSinceCue;
    takeDueTimes();
}

void TapeReader::poll()
{
    // A loop that waits for longer than the recorded one did must still end.
    if (isAdrift())
        m_time += std::chrono::milliseconds(1);
    step();
}

std::optional<InputEvent> TapeReader::nextInput(Host::Moment moment)
{
    step();
    const bool isLastChance = m_allowsForChanges && m_hasWaited && moment == Host::Moment::BetweenHandlers;
    while (const TapeCue* cue = next()) {
        if (!isDue(*cue) && (!isLastChance || cue->frame != m_frame))
            break;
        take();
        if (cue->event)
            return cue->event;
    }
    return std::nullopt;
}

void TapeReader::wait(Time wakeTime)
{
    const std::size_t before = m_index;
    if (const TapeCue* cue = next(); cue && !cue->event && cue->frame == m_frame && cue->time < wakeTime)
        m_step = std::max(m_step, cue->step - 1);
    step();
    if (m_index == before)
        m_time = std::max(m_time, wakeTime);
    m_hasWaited = m_time >= wakeTime;
}

void TapeReader::endFrame()
{
    ++m_frame;
    m_step = m_stepsSinceCue = 0;
    m_hasWaited = false;
}

std::shared_ptr<const movie::Movie> TapeReader::takeEdit()
{
    takeDueTimes();
    return std::exchange(m_edit, nullptr);
}

const TapeCue* TapeReader::next() const
{
    return m_index < m_tape->cues.size() ? &m_tape->cues[m_index] : nullptr;
}

bool TapeReader::isDue(const TapeCue& cue) const
{
    return std::pair(cue.frame, cue.step) <= std::pair(m_frame, m_step) || (isAdrift() && cue.time <= m_time);
}

void TapeReader::take()
{
    const TapeCue& cue = m_tape->cues[m_index++];
    m_time = std::max(m_time, cue.time);
    if (cue.edit)
        m_edit = cue.edit;
    if (cue.frame == m_frame) {
        m_step = std::max(m_step, cue.step);
        m_stepsSinceCue = 0;
    }
}

void TapeReader::takeDueTimes()
{
    for (const TapeCue* cue = next(); cue && !cue->event && isDue(*cue); cue = next())
        take();
}

} // namespace footlight::runtime
