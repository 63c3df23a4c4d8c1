#pragma once

#include "model/runtime/replay/Tape.h"

namespace footlight::runtime {

/// Stands between a playback and the real host. It writes the answers on a tape, or takes them from one, or both.
///
/// So that a tape stays short, the movie's clock follows the real one only when they are a few milliseconds apart, or
/// one millisecond in a handler that keeps asking.
class TapeHost final : public Host {
public:
    struct File {
        std::string name;
        std::shared_ptr<const std::string> bytes;
    };

    /// The host's own state between two frames.
    struct Place {
        int frames = 0;
        Time time{};
        std::map<std::string, File> files; ///< By folded name.
        std::shared_ptr<const movie::Movie> movie; ///< With the edits that the playback has been given.
    };

    TapeHost(Host& outer, const movie::Movie& movie);

    /// Changes the real host, which must live for as long as anything is run.
    void attach(Host& outer);
    const Place& place() const { return m_place; }
    /// Goes to where a playback has just been restored to, or begins. Input that was waiting is dropped.
    void goTo(Place place);

    /// Answers from the real host, and writes on the tape unless it is null.
    void record(Tape* tape);
    /// Answers from the source at the real clock's pace, and writes on the tape. No file is written.
    void dub(TapeReader& source, Tape& tape);
    /// Answers from the source at once, with the source's edits. Nothing is heard, printed or written.
    void skim(TapeReader& source);

    /// Playback::run, for a playback whose host this is.
    Pause run(Playback& playback, int budget, Stepper* debugger = nullptr);
    /// Playback::wakeTime, on the real host's clock.
    Time wakeTime() const { return m_waitEnd - m_offset; }
    /// `runtime::tune`, at the next step that a replay can find again.
    void tune(std::shared_ptr<const movie::Movie> edited) { m_edit = std::move(edited); }
    /// Adds an event ahead of the real host's.
    void send(const InputEvent& event) { m_input.push_back(event); }

    Time now() override;
    Time soundTime() override;
    void notePoll() override;
    std::chrono::local_seconds startDate() override { return m_startDate; }
    std::optional<InputEvent> nextInput(Moment moment) override;
    void print(std::string_view line) override;
    void warn(const Diagnostic& warning) override;
    bool wantsSound() const override { return !isSkimming() && m_outer->wantsSound(); }
    void playSound(std::span<const float> samples) override { m_outer->playSound(samples); }
    std::optional<std::string> readData(const std::string& name) override;
    Result<void> writeData(const std::string& name, std::string_view bytes) override;
    Result<void> removeData(const std::string& name) override;
    std::vector<std::string> listData() override;
    void openLink(const std::string& address) override;
    Result<movie::Movie> openMovie(const std::string& name) override { return m_outer->openMovie(name); }

private:
    bool isSkimming() const { return m_source && !m_tape; }
    Time realTime() const { return m_outer->now() + m_offset; }
    /// `expected`, unless the real clock has left it behind.
    Time liveTime(Time expected, Time tolerance) const;
    void step();
    void countStep(Time expected, Time time);
    void write(TapeCue cue);
    bool endWait();
    void giveEdit(Playback& playback);
    void endFrame(Playback& playback);

    Host* m_outer;
    std::chrono::local_seconds m_startDate;
    Tape* m_tape = nullptr;
    TapeReader* m_source = nullptr;
    Place m_place;
    Time m_offset{}; ///< The movie's clock less the real host's.
    Time m_mixedUntil{};
    Time m_wake{}; ///< When the movie asked its wait to end.
    Time m_waitEnd{};
    std::int64_t m_step = 0;
    std::int64_t m_stepOfCue = 0;
    std::deque<InputEvent> m_input;
    std::shared_ptr<const movie::Movie> m_edit;
    bool m_isInRun = false; ///< What tools ask between runs is no part of the play-through.
    bool m_isAtRest = true; ///< The last pause was the movie's own.
    bool m_isWaiting = false;
    bool m_isEndingFrame = false;
};

} // namespace footlight::runtime
