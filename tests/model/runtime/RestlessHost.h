#pragma once

#include "model/runtime/host/MemoryDataHost.h"
#include "model/runtime/playback/Playback.h"

#include <deque>
#include <random>

namespace footlight::tests {

/// A host like the real one, but seeded: its clock is uneven, and someone moves, clicks and presses keys at any moment.
class RestlessHost : public runtime::MemoryDataHost {
public:
    explicit RestlessHost(unsigned seed)
        : m_random(seed)
    {
    }

    /// Runs a Playback or a Recording to the end of a frame, sleeping as the player does. False when the movie ends.
    template <typename Player>
    bool playFrame(Player& player, int budget = 1000)
    {
        for (;;) {
            const runtime::Pause pause = player.run(budget);
            if (pause == runtime::Pause::FrameDone || pause == runtime::Pause::Stopped)
                return pause == runtime::Pause::FrameDone;
            if (pause == runtime::Pause::Wait)
                sleepUntil(std::min(player.wakeTime(), m_now + std::chrono::milliseconds(10)));
        }
    }

    runtime::Time now() override { return m_now; }
    void notePoll() override { m_now += runtime::Time(below(200)); }
    std::optional<runtime::InputEvent> nextInput(Moment) override
    {
        if (m_input.empty())
            return std::nullopt;
        const runtime::InputEvent event = m_input.front();
        m_input.pop_front();
        return event;
    }
    void print(std::string_view line) override { lines.emplace_back(line); }
    void warn(const Diagnostic&) override {}

    std::vector<std::string> lines;

private:
    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }

    void sleepUntil(runtime::Time time)
    {
        using Kind = runtime::InputEvent::Kind;
        m_now = std::max(m_now, time) + runtime::Time(below(below(50) == 0 ? 30'000 : 1000));
        if (below(3) == 0)
            m_input.push_back({.kind = Kind::Move, .point = {below(640), below(480)}});
        if (below(20) == 0) {
            m_isDown = !m_isDown;
            m_input.push_back({.kind = m_isDown ? Kind::Down : Kind::Up});
        }
        if (below(40) == 0) {
            m_input.push_back({.kind = below(2) == 0 ? Kind::KeyDown : Kind::KeyUp,
                               .key = below(2) == 0 ? runtime::keys::left : runtime::keys::right});
        }
    }

    std::mt19937 m_random;
    runtime::Time m_now{};
    std::deque<runtime::InputEvent> m_input;
    bool m_isDown = false;
};

} // namespace footlight::tests
