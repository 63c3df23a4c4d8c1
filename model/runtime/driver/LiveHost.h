#pragma once

#include "model/runtime/driver/InputQueue.h"
#include "model/runtime/host/MemoryDataHost.h"

#include <utility>
#include <variant>

namespace footlight::runtime {

/// A host with a real clock and a person's input. A subclass for each platform adds sound, files and the date. It
/// starts paused.
class LiveHost : public MemoryDataHost {
public:
    /// A line that was printed, or a warning.
    using Message = std::variant<std::string, Diagnostic>;

    /// While it is not running, the movie's clock stands still, the sound is cut and presses are ignored.
    void setRunning(bool isRunning);
    bool isRunning() const { return m_resumedAt.has_value(); }
    /// A clock that never stops, from any beginning.
    virtual Time realTime() const;

    InputQueue& input() { return m_input; }
    /// They are held until Playback::run has returned, so that whoever hears them may stop the movie.
    std::vector<Message> takeMessages() { return std::exchange(m_messages, {}); }
    std::optional<std::string> takeLink() { return std::exchange(m_link, std::nullopt); }

    Time now() override { return m_timeAtResume + (m_resumedAt ? realTime() - *m_resumedAt : Time()); }
    std::optional<InputEvent> nextInput(Moment) override;
    /// A click allows one, for a second.
    void openLink(const std::string& address) override;
    void print(std::string_view line) override { m_messages.emplace_back(std::string(line)); }
    void warn(const Diagnostic& warning) override { m_messages.emplace_back(warning); }

protected:
    /// Drops the sound that has not been heard yet.
    virtual void silence() {}

private:
    Time m_timeAtResume{};
    std::optional<Time> m_resumedAt; ///< In real time.
    InputQueue m_input;
    std::vector<Message> m_messages;
    std::optional<Time> m_unusedClick; ///< When its button last went down or up.
    std::optional<std::string> m_link;
};

} // namespace footlight::runtime
