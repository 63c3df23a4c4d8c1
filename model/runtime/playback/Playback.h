#pragma once

#include "model/base/Cursor.h"
#include "model/runtime/host/Host.h"
#include "model/runtime/play/PlaybackOptions.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::runtime {

class Observer;
class Stepper;
class World;

/// A movie being played. It works on its own copy, never blocks, and can be left or destroyed at any pause, even one in
/// the middle of a handler. The host and the media source must outlive it.
class Playback {
public:
    /// Compiles the scripts. If any fails, the first run pauses with Error and the second with Stopped.
    Playback(const movie::Movie& movie, Host& host, MediaSource& media, const PlaybackOptions& options = {});
    ~Playback();
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;

    /// Works until there is a reason to pause, or for `budget` steps: loop passes and calls, each of a few
    /// nanoseconds to microseconds. It also mixes sound up to the present, so call it every 10 ms or so while waiting.
    /// Breakpoints and steps count only in a run that is given their debugger.
    Pause run(int budget, Stepper* debugger = nullptr);

    /// Mixes sound up to the present, and runs nothing.
    void mixSound();

    /// Abandons whatever is running, silences the sound and begins the stop sequence (endSprite, stopMovie), which
    /// further runs carry out.
    void stop();

    /// Takes a later version of the movie that it began with. What differs reaches the playing movie as soon as no
    /// handler is running, and all else keeps its state. A script that does not compile keeps its last good version.
    void tune(const movie::Movie& edited);

    /// Tells it of every event and message from now on. Null for none; otherwise it must outlive the playback.
    void setObserver(Observer* observer);

    Frame frame() const;
    Time wakeTime() const;
    const std::string& alertText() const;
    /// The script error of the latest Error pause, or every compile error.
    const std::vector<Diagnostic>& errors() const;
    Cursor cursor() const;
    /// The stage as last drawn.
    const DisplayList& picture() const;
    /// The stage as it would be drawn now.
    DisplayList currentPicture();
    /// For the runtime's own tools, which work on it between runs.
    World& world() { return *m_world; }

private:
    friend class Checkpoint;

    friend class Debugger;

    enum class State { Running, Uncompiled, Failed };

    Pause runToPause(int budget, Stepper* debugger);

    std::unique_ptr<World> m_world;
    std::vector<Diagnostic> m_errors;
    State m_state = State::Running;
    bool m_isStopping = false;
    /// Its checkpoints share this, so no later playback can be taken for it.
    std::shared_ptr<const char> m_identity = std::make_shared<char>();
};

} // namespace footlight::runtime
