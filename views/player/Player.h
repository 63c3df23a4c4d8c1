#pragma once

#include "model/runtime/driver/Driver.h"
#include "model/storage/MovieFile.h"

#include <QObject>

class QKeyEvent;
class QTimer;
class QTransform;

namespace footlight::player {

class GamePads;

/// Drives a movie from Qt's event loop, with sound, and turns the driver's events into signals. Its slots may be called
/// from its own signals.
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

    /// For `go to movie` to open more than Footlight's own movies.
    void setSiblingOpener(storage::SiblingOpener opener) { m_openSibling = std::move(opener); }

    State state() const { return m_state; }
    /// The frame last drawn.
    Frame frame() const { return m_frame; }
    /// The stage as last drawn; until the first frame is, as the score has it. It stays after the movie stops.
    const runtime::DisplayList& picture() const { return m_still ? *m_still : m_driver->playback().picture(); }
    Qt::CursorShape cursor() const { return m_cursor; }

    /// Takes a press, double click, release, move or touch in a view of the stage. False for any other event.
    bool sendMouse(const QEvent& event, const QTransform& stageToView);
    /// Takes a press or release. False for a key that movies cannot see.
    bool sendKey(const QKeyEvent& event);
    /// Takes the text that an input method or a dead key has composed.
    void sendText(const QString& text);
    /// Releases every key and button. Call it when the stage loses the keyboard.
    void releaseInput();

signals:
    void stateChanged(footlight::player::Player::State state);
    /// `changed` is the part of the stage that differs from the previous picture.
    void pictureChanged(const QRegion& changed);
    void frameChanged(int frame);
    void cursorChanged(Qt::CursorShape cursor);
    /// A line of `put`, such as `-- 5`.
    void printed(const QString& line);
    void warned(const footlight::Diagnostic& warning);
    /// A script called `alert`. The player has paused; call `resume` once the text has been read.
    void alerted(const QString& text);
    /// A click has led to a link. The player has paused; see `askToOpenLink`.
    void linked(const QString& address);
    /// A script raised an error, or scripts failed to compile. After an error the player is paused and silent; after
    /// compile errors it has stopped.
    void failed(const std::vector<footlight::Diagnostic>& errors);

protected:
    /// For a movie that is starting.
    virtual std::shared_ptr<runtime::Driver> makeDriver(const movie::Movie& movie,
                                                        const runtime::PlaybackOptions& options, const QString& path);
    virtual void react(const runtime::Driver::Event& event);

    runtime::MediaSource& media() const { return m_media; }
    std::shared_ptr<runtime::LiveHost> makeHost(const movie::Movie& movie, const QString& path) const;
    /// Null while it is stopped. A signal's receiver may stop or restart the player, so whoever emits keeps a copy, and
    /// afterwards compares the two.
    const std::shared_ptr<runtime::Driver>& driver() const { return m_driver; }
    /// The picture stays as it is until that driver's movie draws.
    void setDriver(std::shared_ptr<runtime::Driver> driver);
    /// Shows another picture until the movie next draws, or with none the movie's own at once.
    void showStill(std::optional<runtime::DisplayList> still);
    void showFrame(Frame frame);
    void setState(State state);
    void relay(const runtime::LiveHost::Message& message);

private:
    void runTurn();
    void showDrawing(const runtime::Driver::Drew& drew);
    void showCursor(Qt::CursorShape cursor);
    void finish();

    runtime::MediaSource& m_media;
    QTimer* m_timer;
    std::unique_ptr<GamePads> m_pads; ///< From the first turn on.
    std::shared_ptr<runtime::Driver> m_driver;
    std::optional<runtime::DisplayList> m_still{std::in_place}; ///< Shown in place of the movie's own picture.
    storage::SiblingOpener m_openSibling = storage::loadSiblingMovie;
    State m_state = State::Stopped;
    bool m_isStepping = false;
    Frame m_frame = 1;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace footlight::player
