#include "model/runtime/driver/LiveHost.h"

namespace footlight::runtime {

void LiveHost::setRunning(bool isRunning)
{
    m_timeAtResume = now();
    m_resumedAt = isRunning ? std::optional(realTime()) : std::nullopt;
    m_input.setTakesPresses(isRunning);
    if (!isRunning)
        silence();
}

Time LiveHost::realTime() const
{
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace footlight::runtime
