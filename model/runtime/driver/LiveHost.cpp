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

std::optional<InputEvent> LiveHost::nextInput(Moment)
{
    const std::optional<InputEvent> event = m_input.take();
    using enum InputEvent::Kind;
    if (event
        && (event->kind == Down || event->kind == Touch
            || ((event->kind == Up || event->kind == Lift) && m_unusedClick)))
        m_unusedClick = now();
    return event;
}

void LiveHost::openLink(const std::string& address)
{
    if (!m_unusedClick || now() - *m_unusedClick > std::chrono::seconds(1))
        return warn({Severity::Warning, translated("A link opens only in answer to a click: %1", address)});
    m_unusedClick.reset();
    m_link = address;
}

Time LiveHost::realTime() const
{
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace footlight::runtime
