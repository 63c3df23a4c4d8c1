#pragma once

#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// Plays frame after frame, starting in one that has been entered. It never finishes: it is dropped from the stack.
class FrameCycle : public lingo::Task {
public:
    void resume(lingo::Vm& vm, lingo::Value result) override;
    void addTo(lingo::StateHash& hash) const override;
    bool startsChain() const override { return true; }

private:
    enum class Phase { BeginWait, Hover, Within, Idle, Wait, Dwelt, Exited, Advance };

    bool deliverSomething(World& world);
    bool waitUntil(World& world, Time end);
    void advance(World& world);

    Phase m_phase = Phase::BeginWait;
};

/// Starts the whole movie, from `prepareMovie` on.
void startPlaying(World& world);
/// Drops everything that is running, and starts the stop sequence.
void haltPlaying(World& world);

/// Whether `go`, `play` and `updateStage` work in the running handler.
bool mayJump(const World& world);
/// How many messages of this name the running handler is inside.
int runningCount(const World& world, lingo::Symbol event);

} // namespace footlight::runtime
