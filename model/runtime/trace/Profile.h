#pragma once

#include "model/base/Ids.h"

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace footlight::runtime {

/// Counts the calls and the time of each handler that an event or a message reaches. A handler's time takes in what it
/// calls, but not the handlers that its messages reach, nor any time between runs of the playback.
class Profile {
public:
    using Duration = std::chrono::nanoseconds;

    struct Cost {
        std::uint64_t calls = 0;
        Duration time{};
    };
    /// By the handler's name.
    using Handlers = std::map<std::string, Cost, std::less<>>;

    /// The clock is for tests; without one it is the computer's.
    explicit Profile(std::function<Duration()> clock = {});

    bool isOn() const { return m_isOn; }
    void setOn(bool isOn);
    void clear();

    /// By the script's name.
    const std::map<std::pair<std::string, MemberId>, Handlers>& scripts() const { return m_scripts; }
    std::uint64_t frames() const { return m_frames; }

    /// These are for the tracer, and only while it is on. `depth` is that of the caller on the VM's stack.
    void enter(std::size_t depth, const std::string& script, MemberId member, const std::string& handler);
    /// Ends every handler that was entered at this depth or deeper.
    void leave(std::size_t depth);
    void setRunning(bool isRunning);
    void noteFrame() { ++m_frames; }

private:
    struct Running {
        std::size_t depth = 0;
        Cost* cost = nullptr;
    };

    void charge();

    std::function<Duration()> m_clock;
    std::map<std::pair<std::string, MemberId>, Handlers> m_scripts;
    std::vector<Running> m_stack;
    Duration m_since{};
    std::uint64_t m_frames = 0;
    bool m_isOn = false;
    bool m_isRunning = false;
};

} // namespace footlight::runtime
