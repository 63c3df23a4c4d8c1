#pragma once

#include "model/runtime/playback/Playback.h"

#include <deque>
#include <map>

namespace footlight::runtime {

/// Something that reached a recorded movie from outside. With neither an event nor an edit, it only sets the clock.
struct TapeCue {
    int frame = 1; ///< Counting frames played from 1.
    /// Within a frame, each question to the host about the clock or input is a step, and so is each pause that the
    /// movie itself makes. Budgets and breakpoints make none.
    std::int64_t step = 0;
    Time time{};
    std::optional<InputEvent> event;
    std::shared_ptr<const movie::Movie> edit;
};

/// All that decides a play-through besides the movie and its data files. Between cues the clock stands still, except
/// that a wait ends exactly when it is due.
struct Tape {
    PlaybackOptions options;
    std::chrono::local_seconds startDate{};
    int frames = 0;
    std::deque<TapeCue> cues; ///< In order.
    std::map<int, std::uint64_t> hashes; ///< Checkpoint::hashOf, after some numbers of frames.
    int hashVersion = 1; ///< The `stateHashVersion` that a recording's file gives.
};

/// Raise it when the hash of a state changes, so that the checks in older recordings are passed over and not taken for
/// a difference in how the movie plays.
inline constexpr int stateHashVersion = 8;

/// A tape has a cue at least this often within a frame, so a longer silence means that the movie has left the tape.
inline constexpr std::int64_t mostStepsBetweenCues = 50'000;

/// Answers a movie's questions from a tape, which must outlive it. The movie that made the tape gets the very same
/// answers. Another version of it gets the same input in the same frames.
class TapeReader {
public:
    /// Begins after `frames` frames, at that time.
    explicit TapeReader(const Tape& tape, int frames = 0, Time time = {});

    /// For a movie that may take fewer steps than the recorded one: no event is left over for the next frame.
    void allowForChanges() { m_allowsForChanges = true; }

    Time time() const { return m_time; }
    /// For a reading of the clock, or a pause other than Wait.
    void step();
    void poll();
    std::optional<InputEvent> nextInput(Host::Moment moment);
    void wait(Time wakeTime);
    /// Follows the step for FrameDone.
    void endFrame();
    /// The edit to give the movie before it next runs, or null.
    std::shared_ptr<const movie::Movie> takeEdit();

private:
    const TapeCue* next() const;
    bool isDue(const TapeCue& cue) const;
    bool isAdrift() const { return m_stepsSinceCue > 2 * mostStepsBetweenCues; }
    void take();
    void takeDueTimes();

    const Tape* m_tape;
    std::size_t m_index;
    int m_frame;
    std::int64_t m_step = 0;
    std::int64_t m_stepsSinceCue = 0;
    Time m_time;
    std::shared_ptr<const movie::Movie> m_edit;
    bool m_allowsForChanges = false;
    bool m_hasWaited = false;
};

} // namespace footlight::runtime
