#include "model/runtime/driver/UpdatePacer.h"

namespace footlight::runtime {

void UpdatePacer::startFrame()
{
    m_changed.reset();
    m_updates = 0;
}

Time UpdatePacer::noteUpdate(const SceneChanges::Channels& changed, std::size_t spriteCount, Time now)
{
    // More calls than the sprites, the frame and the movie can account for come from a loop too.
    const bool isRepeat = ++m_updates > spriteCount + 2 || (m_changed & changed).any();
    m_changed |= changed;
    if (!isRepeat)
        return now;
    constexpr Time period(1'000'000 / 60);
    // Counting from the previous due time keeps the rate true although timers are late.
    m_due = (now - m_due < period ? m_due : now) + period;
    return m_due;
}

} // namespace footlight::runtime
