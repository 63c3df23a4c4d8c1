#include "model/runtime/trace/Profile.h"

namespace footlight::runtime {

Profile::Profile(std::function<Duration()> clock)
    : m_clock(std::move(clock))
{
    if (!m_clock)
        m_clock = [] { return Duration(std::chrono::steady_clock::now().time_since_epoch()); };
}

void Profile::setOn(bool isOn)
{
    if (std::exchange(m_isOn, isOn) != isOn)
        m_stack.clear();
}

void Profile::clear()
{
    m_stack.clear();
    m_scripts.clear();
    m_frames = 0;
}

void Profile::enter(std::size_t depth, const std::string& script, MemberId member, const std::string& handler)
{
    leave(depth);
    Cost& cost = m_scripts[{script, member}][handler];
    ++cost.calls;
    m_stack.push_back({depth, &cost});
    m_since = m_clock();
}

void Profile::leave(std::size_t depth)
{
    charge();
    while (!m_stack.empty() && m_stack.back().depth >= depth)
        m_stack.pop_back();
}

void Profile::setRunning(bool isRunning)
{
    charge();
    m_isRunning = isRunning;
}

void Profile::charge()
{
    if (m_stack.empty())
        return;
    const Duration now = m_clock();
    if (m_isRunning)
        m_stack.back().cost->time += now - m_since;
    m_since = now;
}

} // namespace footlight::runtime
