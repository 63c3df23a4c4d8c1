#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// How far a movie has got with its frame.
struct CyclePlace {
    enum class Phase { BeginWait, Hover, Within, Idle, Wait, Dwelt, Exited, Advance, Paused, Idled };

    Phase phase = Phase::BeginWait;
    int idleJumps = 0;
    Time wakeTime{}; ///< When it wants its next turn.
};

/// Plays frame after frame, starting in one that has been entered, and gives the other movies their turns while it
/// waits. It goes on until it is dropped from the stack, or its window is forgotten.
class FrameCycle : public lingo::Task {
public:
    /// A turn plays at most one frame, and finishes where it would have to wait.
    explicit FrameCycle(bool isTurn = false)
        : m_isTurn(isTurn)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value result) override;
    bool startsChain() const override { return true; }

private:
    bool deliverSomething(lingo::Vm& vm);
    bool waitUntil(lingo::Vm& vm, Time end);
    void advance(lingo::Vm& vm);

    bool m_isTurn;
    bool m_hasEndedFrame = false;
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
