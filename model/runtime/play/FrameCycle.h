#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// Plays frame after frame, starting in one that has been entered. It never finishes: it is dropped from the stack.
class FrameCycle : public lingo::Task {
public:
    void resume(lingo::Vm& vm, lingo::Value result) override;
    void addTo(lingo::StateHash& hash) const override;
    bool startsChain() const override { return true; }

private:
    enum class Phase { BeginWait, Hover, Within, Idle, Wait, Dwelt, Exited, Advance, Paused, Idled };

    bool deliverSomething(lingo::Vm& vm);
    bool waitUntil(lingo::Vm& vm, Time end);
    void advance(lingo::Vm& vm);

    Phase m_phase = Phase::BeginWait;
    int m_idleJumps = 0;
};

/// Starts the whole movie, from `prepareMovie` on.
void startPlaying(lingo::Vm& vm);
/// Drops everything that is running, and starts the stop sequence.
void haltPlaying(lingo::Vm& vm);

/// Whether `go`, `play` and `updateStage` work in the running handler.
bool mayJump(const lingo::Vm& vm);
/// How many messages of this name the running handler is inside.
int runningCount(const lingo::Vm& vm, lingo::Symbol event);

} // namespace footlight::runtime
