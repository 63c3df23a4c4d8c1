#pragma once

#include "model/runtime/replay/History.h"

#include <functional>

namespace footlight::runtime {

struct RecordingLimits {
    std::size_t bytes = std::size_t{256} << 20;
    /// The most from one checkpoint to the next. A movie that takes much work gets them more often.
    int framesBetweenCheckpoints = 300;
};

/// A place in a play-through as people read it, such as "1:05.3".
std::string clockText(Time time);

/// Plays a movie and keeps its past, so that it can go back to any frame, go on from there, or play the same input
/// into another version of the movie. Places are counted in frames played.
class Recording {
public:
    /// The media source must outlive it, and the host must live for as long as anything is run.
    Recording(const movie::Movie& movie, Host& host, MediaSource& media, const PlaybackOptions& options = {},
              RecordingLimits limits = {});
    ~Recording();
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    /// Changes the host, after `stop`.
    void attach(Host& host) { m_host.attach(host); }
    /// A replay from the start makes another. Run it only through the recording, until `stop`.
    const std::shared_ptr<Playback>& playback() const { return m_history.playback; }

    /// These stand in for the playback's own. A run after `seek` or the end of a replay drops the later frames.
    Pause run(int budget, Stepper* debugger = nullptr);
    Time wakeTime() const { return m_host.wakeTime(); }
    void tune(const movie::Movie& edited);
    /// Ends the recording, ahead of Playback::stop. `seek` and `replay` take it up again.
    void stop();
    /// See PreviewPlayer::noteUnrecorded.
    void noteUnrecorded(const std::string& what);

    /// The places that `seek` can reach. The first is beyond the last while there are none.
    int firstFrame() const;
    int lastFrame() const { return m_history.tape.frames; }
    bool canSeek() const { return firstFrame() <= lastFrame(); }
    int framesPlayed() const { return m_host.place().frames; }
    Time time() const { return m_host.place().time; }
    Time duration() const { return m_history.duration; }
    /// In bytes, with the play-through that a replay is compared with.
    std::size_t size() const;
    const RecordingLimits& limits() const { return m_limits; }
    /// The latest version given.
    const movie::Movie& presentMovie() const { return *m_present; }

    /// Goes to the nearest place that there is. Nothing is heard, printed or written.
    void seek(int frames);
    /// Whether it stands where `seek` or the end of a replay left it.
    bool isRewound() const { return m_mode == Mode::Rewound; }
    /// Makes the next runs give the recorded input to the present movie, up to the last frame. It begins where `seek`
    /// last went, or from the start if that was either end. The result is the new recording.
    void replay();
    bool isReplaying() const { return m_mode == Mode::Replaying; }
    /// The last frame of the play-through before a replay, until the movie goes on live; otherwise zero.
    int replayLength() const;
    /// The sprites of that play-through that looked different in this frame, or null.
    const DisplayList* ghost() const;

    /// Where the tape did not or could not repeat what happened, as sentences. Each is given once.
    std::vector<std::string> takeReports();
    /// The text of an input file.
    Result<std::string> inputFile() const;
    /// What such a file leaves out, as sentences.
    std::vector<std::string> omissions() const;

private:
    enum class Mode { Live, Rewound, Replaying, Stopped };
    struct Earlier;

    void begin();
    void goLive();
    void endFrame();
    void addMark();
    bool rerun(History& history, const History::Mark& from, int until, const std::function<void()>& afterFrame = {});
    void check(const History& history, History::Mark& mark);
    void loadGhosts(int frame);
    void followEarlier();
    void showGhost(int frame);

    MediaSource& m_media;
    RecordingLimits m_limits;
    TapeHost m_host;
    History m_history;
    std::unique_ptr<Earlier> m_earlier;
    std::shared_ptr<const movie::Movie> m_present;
    Mode m_mode = Mode::Live;
    int m_replayFrom = 0;
    Time m_workSinceMark{};
    Time m_markCost{};
    std::optional<std::string> m_unrecorded; ///< Since the last mark.
    std::vector<std::string> m_reports;
};

} // namespace footlight::runtime
