#pragma once

#include "model/runtime/host/MemoryDataHost.h"
#include "model/runtime/playback/Playback.h"

#include <array>
#include <deque>

namespace footlight::views {

/// Plays a movie only to be looked at: on a clock of its own, with no sound or files, and with a limit on each tick's
/// work, so that no script can hold up the editor.
class SilentPlayback final : private runtime::MemoryDataHost {
public:
    static constexpr int ticksPerSecond = 30;

    SilentPlayback(const movie::Movie& movie, runtime::MediaSource& media, Frame start = 1,
                   runtime::MovieOpener opener = {});

    void send(const runtime::InputEvent& event) { m_input.push_back(event); }
    /// Does nothing once the movie has ended or failed.
    void tick();

    const runtime::Playback& playback() const { return m_playback; }
    /// The loudest that the left and right speakers would have been in the last tick, from 0 to 1.
    std::array<float, 2> levels() const { return m_levels; }
    /// The latest alert or link.
    const std::string& alert() const { return m_alert; }
    /// The error that stopped it.
    const std::string& problem() const { return m_problem; }
    bool hasEnded() const { return m_hasEnded; }

private:
    runtime::Time now() override { return m_now; }
    void notePoll() override { m_busyTicks = 0; }
    std::optional<runtime::InputEvent> nextInput(Moment) override;
    void print(std::string_view) override {}
    void warn(const Diagnostic&) override {}
    void openLink(const std::string& address) override { m_alert = address; }
    bool wantsSound() const override { return true; }
    void playSound(std::span<const float> samples) override;

    runtime::Time m_now{};
    std::deque<runtime::InputEvent> m_input;
    std::array<float, 2> m_levels{};
    std::string m_alert;
    std::string m_problem;
    int m_busyTicks = 0; ///< Those in a row that were spent inside a handler that waits for nothing.
    bool m_hasEnded = false;
    runtime::Playback m_playback; ///< Last, because making it may already call the host.
};

} // namespace footlight::views
