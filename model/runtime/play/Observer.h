#pragma once

#include "model/base/Diagnostic.h"
#include "model/runtime/host/Input.h"

namespace footlight::lingo {
struct Handler;
}

namespace footlight::runtime {

class World;
struct Route;

/// Is told of a playback's input, events and messages as they happen. It must change nothing in the playback.
class Observer {
public:
    enum class Ending { Running, Done, Passed, Stopped, Kept, Unanswered };

    virtual ~Observer() = default;

    /// Another playback is about to begin.
    virtual void restart() = 0;
    /// Playback::run has been entered, or is returning.
    virtual void noteRunning(bool isRunning) = 0;

    /// Comes before the events that the input causes. `target` is the sprite that takes it, or zero.
    virtual void noteInput(const World& world, const InputEvent& event, Channel target) = 0;

    /// These come from the task that delivers something, while it is on top of the stack. Each also ends whatever was
    /// abandoned above it.
    virtual void noteSent(const World& world, const std::string& name, const Route& route, bool isEvent) = 0;
    /// With no handler, it is the primary script that is called.
    virtual void noteCall(const World& world, const lingo::Handler* handler, Channel channel) = 0;
    virtual void noteReturn(const World& world, Ending ending) = 0;
    /// `wasKept` says that a handler kept it from the later levels.
    virtual void noteDelivered(const World& world, bool wasKept) = 0;

    virtual void noteError(const World& world, const Diagnostic& error) = 0;
    /// Every running handler is about to be abandoned.
    virtual void noteHalt(const World& world) = 0;
};

} // namespace footlight::runtime
