#pragma once

#include "model/base/Cursor.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/scene/SceneChanges.h"

namespace footlight::runtime {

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

    /// Has the errand done as soon as no handler is running, in place of any that is still waiting.
    void post(Errand errand);
    /// Tells it of every event and message from now on. Null for none; otherwise it must outlive the playback.
    void setObserver(Observer* observer);

    const Timeline& timeline() const;
    Frame frame() const;
    /// Nothing is left to run, as after compile errors.
    bool hasEnded() const;
    Time wakeTime() const;
    const std::string& alertText() const;
    /// The script error of the latest Error pause, or every compile error.
    const std::vector<Diagnostic>& errors() const;
    Cursor cursor() const;
    /// The stage as last drawn.
    const DisplayList& picture() const;
    /// What has changed in that since the previous call.
    SceneChanges takeChanges();
    /// The stage as it would be drawn now.
    DisplayList currentPicture();
    /// For the runtime's own tools, which work on it between runs.
    lingo::Vm& vm() { return m_vm; }

private:
    friend class Checkpoint;

    friend class Debugger;

    enum class State { Running, Uncompiled, Failed };

    Pause runToPause(int budget, Stepper* debugger);

    std::unique_ptr<World> m_world;
    lingo::Vm& m_vm;
    std::vector<Diagnostic> m_errors;
    State m_state = State::Running;
    bool m_isStopping = false;
    /// Its checkpoints share this, so no later playback can be taken for it.
    std::shared_ptr<const char> m_identity = std::make_shared<char>();
};

} // namespace footlight::runtime
