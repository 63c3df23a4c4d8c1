#pragma once

#include "views/player/Player.h"

namespace footlight::runtime {
class Recording;
class Stepper;
} // namespace footlight::runtime

namespace footlight::player {

/// The editor's player. It records what it plays, so that it can rewind and replay, and it lets edits, a debugger and a
/// trace reach the movie.
class PreviewPlayer : public Player {
    Q_OBJECT

public:
    using Player::Player;

    /// See runtime::tune. A stopped preview keeps it for its next seek or replay.
    void tune(const movie::Movie& edited);

    /// See Playback::setObserver. It holds for every movie that is started afterwards.
    void setObserver(runtime::Observer* observer) { m_observer = observer; }

    /// Makes the player pause where the debugger stops. Null for none; otherwise it must outlive any playing.
    void setDebugger(runtime::Stepper* debugger) { m_debugger = debugger; }
    /// The movie for a debugger to look into while it is paused; otherwise null. Do not keep it.
    runtime::Playback* pausedPlayback();

    /// The movie that is playing or paused, or null. Do not keep it.
    runtime::Playback* currentPlayback();
    /// Emits what that movie has printed since it last ran.
    void flushOutput();
    /// Call it after running Lingo in that movie from outside, with the stage's picture if that changed it.
    void noteIntervention(const runtime::DisplayList* picture);
    /// Grows whenever a movie draws or waits, so it stands still only while scripts run on and on.
    quint64 restCount() const { return m_restCount; }

    /// The latest preview's recording, which stays after it stops. Null when there is none.
    const runtime::Recording* recording() const { return m_recording.get(); }
    void forgetRecording();
    /// How many frames of the recording have been played.
    int framesPlayed() const;
    /// Pauses the preview as it was after that many frames. To resume from there drops the frames that followed.
    void seek(int framesPlayed);
    /// Plays the recorded input again with this version of the movie, from where `seek` left it or else from the
    /// start, and pauses at the end.
    void replay(const movie::Movie& present);
    bool isReplaying() const;
    /// During a replay and at its end, what the stage showed the time before. Otherwise null.
    const runtime::DisplayList* ghost() const;
    /// Call it when the playing movie is changed in a way that no replay repeats. `what` is such as "A debugger edit".
    void noteUnrecorded(const QString& what);

signals:
    /// The recording, or the place in it, has changed.
    void recordingChanged();
    /// A seek or a replay is not, or may not be, what happened the first time.
    void diverged(const QString& reason);
    /// Lingo from outside the movie has run in it, which neither its input nor its seed accounts for.
    void intervened();

private:
    class RecordingDriver;

    std::shared_ptr<runtime::Driver> makeDriver(const movie::Movie& movie, const runtime::PlaybackOptions& options,
                                                const QString& path) override;
    void react(const runtime::Driver::Event& event) override;
    void reopen(const movie::Movie& movie);
    void relayRecording();

    runtime::Stepper* m_debugger = nullptr;
    runtime::Observer* m_observer = nullptr;
    std::shared_ptr<runtime::Recording> m_recording;
    QString m_recordedPath;
    quint64 m_restCount = 0;
};

} // namespace footlight::player
