#pragma once

#include "model/base/Diagnostic.h"
#include "model/lingo/vm/Vm.h"
#include "model/runtime/host/Input.h"

namespace footlight::lingo {
struct Handler;
}

namespace footlight::runtime {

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
    virtual void noteInput(const lingo::Vm& vm, const InputEvent& event, Channel target) = 0;

    /// These come from the task that delivers something, while it is on top of the stack. Each also ends whatever was
    /// abandoned above it.
    virtual void noteSent(const lingo::Vm& vm, const std::string& name, const Route& route, bool isEvent) = 0;
    /// With no handler, it is the primary script that is called.
    virtual void noteCall(const lingo::Vm& vm, const lingo::Handler* handler, Channel channel) = 0;
    virtual void noteReturn(const lingo::Vm& vm, Ending ending) = 0;
    /// `wasKept` says that a handler kept it from the later levels.
    virtual void noteDelivered(const lingo::Vm& vm, bool wasKept) = 0;

    virtual void noteError(const lingo::Vm& vm, const Diagnostic& error) = 0;
    /// Every running handler is about to be abandoned.
    virtual void noteHalt(const lingo::Vm& vm) = 0;
};

} // namespace footlight::runtime
