#include "model/runtime/probe/TypedLingo.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/lingo/vm/Printing.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/FrameEffects.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/probe/TypedText.h"

#include <utility>

namespace footlight::runtime {

namespace {

/// Lies between the movie's frames and the typed text's, so that neither a result nor an error gets past it.
class TypedFloor : public lingo::Task {
public:
    explicit TypedFloor(std::shared_ptr<bool> isReached)
        : m_isReached(std::move(isReached))
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        *m_isReached = true;
        vm.pause();
    }

    bool startsChain() const override { return true; }

private:
    std::shared_ptr<bool> m_isReached;
};

/// Runs the text on copies of a stopped handler's locals, copies them back, and prints the result.
class TypedCall : public lingo::Task {
public:
    TypedCall(TypedText text, const lingo::Vm::Frame* stopped)
        : m_text(std::move(text))
        , m_stopped(stopped)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value result) override
    {
        const lingo::Handler& handler = m_text.script->handlers.front();
        const std::span<lingo::Value> locals(m_stopped ? m_stopped->registers : nullptr, handler.parameterCount);
        if (!std::exchange(m_hasStarted, true))
            return vm.call({&handler, m_stopped ? m_stopped->receiver : nullptr}, locals);
        std::copy_n(vm.calleeRegisters(), locals.size(), locals.begin());
        if (!m_text.isCall || !result.isVoid())
            vm.environment().print(withLineEnds("-- " + lingo::literalText(vm, result), '\n'));
        if (m_text.isCall && !m_stopped && !result.isVoid())
            vm.state().result = result;
        vm.finish();
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_text.script->constants); }

private:
    TypedText m_text;
    const lingo::Vm::Frame* m_stopped;
    bool m_hasStarted = false;
};

class TypedRun {
public:
    TypedRun(lingo::Vm& vm, const TypedOptions& options)
        : m_vm(vm)
        , m_options(options)
        , m_depth(vm.frames().size())
    {
    }

    TypedOutcome run(std::string_view text)
    {
        const Pause reason = suspensionOf(m_vm).reason;
        const Time wakeTime = suspensionOf(m_vm).wakeTime;
        const Frame frame = timelineOf(m_vm).frame();
        DisplayList before;
        DisplayList after;
        try {
            before = composeStage(m_vm);
            start(text);
            while (step()) {}
            after = composeStage(m_vm);
        } catch (const lingo::ScriptError& error) {
            m_outcome.problems.push_back({.message = error.what()});
        }
        if (!hasLeft())
            m_vm.dropFramesAbove(m_depth);
        suspensionOf(m_vm).reason = reason;
        suspensionOf(m_vm).wakeTime = wakeTime;
        m_outcome.changedStage = m_outcome.hasRun && (before != after || frame != timelineOf(m_vm).frame());
        return std::move(m_outcome);
    }

private:
    static constexpr int stepsPerSlice = 5000;
    static constexpr std::size_t mostProblems = 10;

    void start(std::string_view text)
    {
        const bool isInHandler = m_depth > 0 && m_vm.frames().back().handler;
        const lingo::Vm::Frame* stopped = isInHandler && m_options.seesHandler ? &m_vm.frames().back() : nullptr;
        lingo::SnippetScope scope;
        if (stopped)
            scope = {stopped->handler, stopped->receiver ? stopped->receiver->script : nullptr};
        TypedText compiled = compileTyped(m_vm, text, scope);
        if (stopped && compiled.navigates && !mayJump(m_vm))
            warn(translated("The playhead cannot move while the movie is paused in this handler."));
        // `go` works above a frame cycle. This one is never resumed.
        if (!stopped)
            m_vm.start<FrameCycle>();
        m_vm.start<TypedFloor>(m_isDone);
        m_vm.start<TypedCall>(std::move(compiled), stopped);
        m_outcome.hasRun = true;
    }

    /// `play done` drops the floor, with all else that lay above its `play`. What runs then is the movie's own.
    bool hasLeft() const { return m_outcome.hasRun && m_isDone.use_count() == 1; }

    /// Gives whether there is more to run.
    bool step()
    {
        const lingo::Vm::Status status = m_vm.run(stepsPerSlice);
        if (status == lingo::Vm::Status::Failed) {
            m_outcome.problems.push_back(ownPlace(m_vm.error()));
            m_vm.abandonChain();
        }
        if (*m_isDone || hasLeft() || m_outcome.problems.size() >= mostProblems)
            return false;
        if (status == lingo::Vm::Status::Paused && !passPause())
            return false;
        if (m_options.mayGoOn())
            return true;
        m_outcome.problems.push_back(ownPlace(m_vm.diagnosticHere(
            Severity::Error, translated("This took too long, and was cut short. Is there an endless loop?"))));
        return false;
    }

    /// Typed text takes none of the movie's time, so it waits for nothing.
    bool passPause()
    {
        const Pause reason = suspensionOf(m_vm).reason;
        if (reason == Pause::Stopped) {
            m_outcome.halts = true;
            return false;
        }
        if (reason == Pause::Alert && m_outcome.alert)
            hostOf(m_vm).print("alert: " + suspensionOf(m_vm).alertText);
        else if (reason == Pause::Alert)
            m_outcome.alert = suspensionOf(m_vm).alertText;
        if (reason != Pause::Wait && reason != Pause::FrameDone)
            return true;
        if (dynamic_cast<const FrameCycle*>(m_vm.tasks().back().get())) {
            warn(translated("From the Message window, “play” works as “go”: nothing waits for “play done”."));
            return false;
        }
        // The only other task that can be waiting is a transition, which is cut short.
        m_vm.dropFramesAbove(m_vm.frames().size() - 1);
        sceneOf(m_vm).setTransition(std::nullopt);
        return true;
    }

    /// The VM would blame a mistake in the text itself on the handler beneath it.
    Diagnostic ownPlace(Diagnostic problem) const
    {
        const bool isInScript
            = std::ranges::any_of(m_vm.frames().subspan(hasLeft() ? 0 : m_depth), [](const lingo::Vm::Frame& frame) {
                  return frame.handler && !frame.handler->script->isSnippet;
              });
        return isInScript ? problem : Diagnostic{.message = std::move(problem.message)};
    }

    void warn(std::string message)
    {
        m_outcome.problems.push_back({.severity = Severity::Warning, .message = std::move(message)});
    }

    lingo::Vm& m_vm;
    const TypedOptions& m_options;
    std::size_t m_depth; ///< How many frames are the movie's.
    std::shared_ptr<bool> m_isDone = std::make_shared<bool>(false);
    TypedOutcome m_outcome;
};

} // namespace

TypedOutcome runTyped(lingo::Vm& vm, std::string_view text, const TypedOptions& options)
{
    return TypedRun(vm, options).run(text);
}

} // namespace footlight::runtime
