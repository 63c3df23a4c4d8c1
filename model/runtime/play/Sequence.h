#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// Runs a fixed list of steps, each of which may start one call or task. All that happens around a frame is told as
/// such lists.
class Sequence : public lingo::Task {
public:
    /// What the steps share.
    struct Context {
        Frame target = 1;
        std::vector<Channel> channels; ///< Those whose spans are ending or beginning.
        std::size_t nextChannel = 0;
        Polls polls; ///< By the handler that called `updateStage`.
    };
    enum class Progress { Next, Again, Done };
    struct Step {
        Progress (*run)(lingo::Vm&, Context&);
        bool allowsJumps = false; ///< Whether `go`, `play` and `updateStage` work in the handlers that it reaches.
    };

    Sequence(std::span<const Step> steps, Frame target);

    void resume(lingo::Vm& vm, lingo::Value result) override;
    void addTo(lingo::StateHash& hash) const override;
    bool startsChain() const override { return true; }
    bool allowsJumps() const { return m_steps[m_running].allowsJumps; }

private:
    std::span<const Step> m_steps;
    Context m_context;
    std::size_t m_running = 0;
    std::size_t m_next = 0;
};

/// From `prepareMovie` to the first frame's `enterFrame`.
void startMovieAt(lingo::Vm& vm, Frame frame);
/// From `endSprite` for the spans that are left to the frame's `enterFrame`.
void startEntering(lingo::Vm& vm, Frame frame);
void startExitFrame(lingo::Vm& vm);
/// In its place while the game is paused.
void startPausedFrame(lingo::Vm& vm);
void startStageUpdate(lingo::Vm& vm);
/// `endSprite` for every span, then `stopMovie`.
void startStopping(lingo::Vm& vm);

} // namespace footlight::runtime
