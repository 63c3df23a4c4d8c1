#pragma once

#include "model/runtime/playback/Playback.h"
#include "model/storage/MovieFile.h"

#include <QObject>

class QKeyEvent;
class QTimer;
class QTransform;

namespace footlight::runtime {
class Recording;
}

namespace footlight::player {

class LiveHost;

/// Plays a movie on the real clock, with sound. It works in short slices from the event loop, so the window stays
/// alive and `stop` works even inside a script's endless loop. Its slots may be called from its own signals.
class Player : public QObject {
    Q_OBJECT

public:
    enum class State { Stopped, Playing, Paused };
    Q_ENUM(State)

    /// The media source must outlive the player.
    explicit Player(runtime::MediaSource& media, QObject* parent = nullptr);
    ~Player() override;

    /// Stops any movie that is playing and starts this one. `path` is where the movie is saved, which decides its data
    /// folder and its siblings; empty for an untitled movie, whose data is kept in memory. Nothing runs until control
    /// returns to the event loop, so `start` followed by `step` plays exactly one frame.
    void start(const movie::Movie& movie, const runtime::PlaybackOptions& options = {}, const QString& path = {});
    /// Holds the movie, its clock and its sound.
    void pause();
    void resume();
    /// Plays on until the next frame has been drawn, then pauses.
    void step();
    /// Silences the sound and runs endSprite and stopMovie, for a moment at most. The state is Stopped on return.
    void stop();

    /// See Playback::tune. A stopped preview keeps it for its next seek or replay.
    void tune(const movie::Movie& edited);

    /// For `go to movie` to open more than Footlight's own movies.
    void setSiblingOpener(storage::SiblingOpener opener) { m_openSibling = std::move(opener); }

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

    State state() const { return m_state; }
    /// The frame last drawn.
    Frame frame() const { return m_frame; }
    /// The stage as last drawn; until the first frame is, as the score has it. It stays after the movie stops.
    const runtime::DisplayList& picture() const { return m_picture; }
    Qt::CursorShape cursor() const { return m_cursor; }

    /// Takes a press, double click, release or move in a view of the stage. False for any other event.
    bool sendMouse(const QEvent& event, const QTransform& stageToView);
    /// Takes a press or release. False for a key that movies cannot see.
    bool sendKey(const QKeyEvent& event);
    /// Takes the text that an input method or a dead key has composed.
    void sendText(const QString& text);
    /// Releases every key and button. Call it when the stage loses the keyboard.
    void releaseInput();

signals:
    /// The recording, or the place in it, has changed.
    void recordingChanged();
    /// A seek or a replay is not, or may not be, what happened the first time.
    void diverged(const QString& reason);
    void stateChanged(footlight::player::Player::State state);
    /// `changed` is the part of the stage that differs from the previous picture.
    void pictureChanged(const QRegion& changed);
    void frameChanged(int frame);
    /// Lingo from outside the movie has run in it, which neither its input nor its seed accounts for.
    void intervened();
    void cursorChanged(Qt::CursorShape cursor);
    /// A line of `put`, such as `-- 5`.
    void printed(const QString& line);
    void warned(const footlight::Diagnostic& warning);
    /// A script called `alert`. The player has paused; call `resume` once the text has been read.
    void alerted(const QString& text);
    /// A script raised an error, or scripts failed to compile. After an error the player is paused and silent; after
    /// compile errors it has stopped.
    void failed(const std::vector<footlight::Diagnostic>& errors);

private:
    struct Session;

    void runSlice();
    void reopen(const movie::Movie& movie);
    void relayRecording();
    bool react(runtime::Pause reason);
    void fail();
    void showPicture(const runtime::DisplayList& picture);
    void showFrame(Frame frame);
    void showCursor(Qt::CursorShape cursor);
    void setState(State state);
    void finish();
    void relayOutput(LiveHost& host);

    runtime::MediaSource& m_media;
    QTimer* m_timer;
    runtime::Stepper* m_debugger = nullptr;
    runtime::Observer* m_observer = nullptr;
    std::shared_ptr<Session> m_session;
    std::shared_ptr<runtime::Recording> m_recording;
    QString m_recordedPath;
    State m_state = State::Stopped;
    Frame m_frame = 1;
    storage::SiblingOpener m_openSibling = storage::loadSiblingMovie;
    quint64 m_restCount = 0;
    runtime::DisplayList m_picture;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace footlight::player
