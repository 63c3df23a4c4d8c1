#pragma once

#include "model/runtime/host/MemoryDataHost.h"
#include "model/runtime/playback/Playback.h"
#include "model/runtime/replay/InputScript.h"

#include <ctime>
#include <deque>

namespace footlight::runtime {

struct Tape;
class TapeReader;

inline constexpr std::chrono::seconds usualTimeLimit(10);

struct SimulationOptions {
    PlaybackOptions playback;
    int budget = 1 << 24; ///< For each Playback::run.
    /// These take what the movie says as it comes. Lines, warnings and alerts with no taker are collected instead.
    std::function<void(std::string_view)> onPrint;
    std::function<void(const Diagnostic&)> onWarning;
    std::function<void(const std::string&)> onAlert;
    /// Takes the mixer's output; without it nothing is mixed.
    std::function<void(std::span<const float>)> onSound;
    /// Takes each picture as it is drawn.
    std::function<void(const DisplayList&, Time)> onDraw;
    /// Asked between runs of the playback, and so even inside an endless loop.
    std::function<bool()> isCancelled;
    MovieOpener openMovie;
    /// A recording to take the date, the clock and all input from.
    std::shared_ptr<const Tape> tape;
    /// The processor time after which a frame is taken to be endless, which is an error. A frame that watches the clock
    /// or a sound gets six times as much, and one that waits for input when none is left gets a fifth. None may wait or
    /// animate for more than an hour of the movie's time. Zero lifts all these limits.
    std::chrono::milliseconds timeLimit{};
    bool limitsCalculation = true; ///< False lets a frame that neither waits nor draws take as long as it needs.
};

/// Plays a movie with no window, on a simulated clock and with scripted input, as fast as it can. The same movie,
/// input and seed always give the same run.
///
///     Simulation simulation(movie, media);
///     simulation.play(1);
///     simulation.click({350, 340});
///     simulation.play(3);
///     const DisplayList stage = simulation.picture();
class Simulation final : private MemoryDataHost {
public:
    /// The media source must outlive it.
    Simulation(const movie::Movie& movie, MediaSource& media, SimulationOptions options = {});

    /// Adds events, whose frames count from the start of the run. Those of frames already played come in the next.
    void schedule(std::span<const ScriptedEvent> events);
    /// Adds an event to the next frame.
    void send(const InputEvent& event);
    /// Adds a move, a press and a release to the next frame.
    void click(Point point);

    /// Plays that many more frames. False when a script error, the movie's own end or a cancellation came first.
    bool play(int frames);
    /// Runs the stop sequence. False when it raised a script error.
    bool stop();

    int framesPlayed() const { return m_framesPlayed; }
    Time elapsed() const { return m_now; }
    /// The stage, with sprites as they stand.
    DisplayList picture() { return m_playback.currentPicture(); }
    Playback& playback() { return m_playback; }

    const std::vector<std::string>& output() const { return m_output; }
    const std::vector<Diagnostic>& warnings() const { return m_warnings; }
    const std::vector<std::string>& alerts() const { return m_alerts; }
    /// Every compile error and script error so far.
    const std::vector<Diagnostic>& errors() const { return m_errors; }
    /// Whether the last of them is a frame that went past the time limit.
    bool isStuck() const { return m_isStuck; }

private:
    Time now() override;
    Time soundTime() override { return m_now; }
    std::chrono::local_seconds startDate() override;
    void notePoll() override;
    std::optional<InputEvent> nextInput(Moment moment) override;
    void print(std::string_view line) override;
    void warn(const Diagnostic& warning) override;
    bool wantsSound() const override { return static_cast<bool>(m_options.onSound); }
    void playSound(std::span<const float> samples) override;

    /// What has been spent since a frame last ended or input last came.
    struct Effort {
        std::optional<std::clock_t> began;
        std::int64_t pauses = 0;
        std::int64_t polls = 0;
        std::int64_t updatesSincePoll = 0;
        Time movieTime{};
    };

    Pause advance();
    Pause step(int budget);
    bool isOverdue(Pause pause);
    /// Watches the movie a little longer, to learn which loop it is in and what that asks for.
    Pause giveUp();
    void followTape(Pause pause);

    SimulationOptions m_options;
    int m_tempo;
    Time m_now{};
    int m_framesPlayed = 0;
    std::int64_t m_pollsInFrame = 0;
    Effort m_effort;
    bool m_isStuck = false;
    std::deque<ScriptedEvent> m_input;
    std::shared_ptr<TapeReader> m_reader;
    bool m_hasLeftTape = false;
    std::vector<std::string> m_output;
    std::vector<Diagnostic> m_warnings;
    std::vector<std::string> m_alerts;
    std::vector<Diagnostic> m_errors;
    Playback m_playback; ///< Last, because making it may already call the host.
};

} // namespace footlight::runtime
