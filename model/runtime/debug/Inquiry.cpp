#include "model/runtime/debug/Inquiry.h"

#include "model/base/Translation.h"
#include "model/lingo/builtins/Evaluation.h"
#include "model/runtime/play/Parts.h"

#include <utility>

namespace footlight::runtime {

namespace {

using SnippetStarter = void (*)(lingo::Vm&, std::string_view, std::optional<std::size_t>);

/// Never finishes, because that would hand a result to the frame below, which is not waiting for one.
class Inquiry : public lingo::Task {
public:
    Inquiry(SnippetStarter start, std::string_view text, std::optional<std::size_t> frame, lingo::Value kept,
            std::optional<lingo::Value>* answer)
        : m_start(start)
        , m_text(text)
        , m_frame(frame)
        , m_kept(kept)
        , m_answer(answer)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value result) override
    {
        if (!std::exchange(m_hasStarted, true))
            return m_start(vm, m_text, m_frame);
        *m_answer = result;
        vm.pause();
    }

    void trace(lingo::Heap& heap) const override
    {
        heap.mark(m_kept);
        heap.mark(m_answer->value_or(lingo::Value()));
    }

    bool startsChain() const override { return true; }

private:
    SnippetStarter m_start;
    std::string_view m_text;
    std::optional<std::size_t> m_frame;
    lingo::Value m_kept;
    std::optional<lingo::Value>* m_answer;
    bool m_hasStarted = false;
};

Result<lingo::Value> awaitAnswer(lingo::Vm& vm, const std::optional<lingo::Value>& answer)
{
    constexpr int mostRuns = 100;
    constexpr int stepsInRun = 10'000;
    for (int runs = 0; runs < mostRuns; ++runs) {
        if (vm.run(stepsInRun) == lingo::Vm::Status::Failed)
            return Error{vm.error().message};
        if (answer)
            return *answer;
    }
    return Error{translated("This takes too long to work out. Does it loop without end?")};
}

Result<lingo::Value> runAside(lingo::Vm& vm, std::optional<std::size_t> frame, SnippetStarter start,
                              std::string_view text)
{
    const std::size_t depth = vm.frames().size();
    const lingo::LanguageState language = vm.state();
    std::optional<lingo::Value> answer;
    try {
        vm.start<Inquiry>(start, text, frame, language.result, &answer);
    } catch (const lingo::ScriptError&) {
        return Error{translated("The call stack is full, so nothing more can be worked out.")};
    }
    const Pause pauseReason = suspensionOf(vm).reason;
    const Polls polls = std::exchange(pollsOf(vm), {});
    Observer* observer = std::exchange(observerOf(vm), nullptr);
    Result<lingo::Value> result = awaitAnswer(vm, answer);
    vm.dropFramesAbove(depth);
    vm.state() = language;
    suspensionOf(vm).reason = pauseReason;
    pollsOf(vm) = polls;
    observerOf(vm) = observer;
    return result;
}

} // namespace

Result<lingo::Value> inquire(lingo::Vm& vm, std::optional<std::size_t> frame, std::string_view expression)
{
    return runAside(vm, frame, lingo::startExpressionIn, expression);
}

Result<void> instruct(lingo::Vm& vm, std::optional<std::size_t> frame, std::string_view statements)
{
    const Result<lingo::Value> result = runAside(vm, frame, lingo::startStatementsIn, statements);
    return result ? Result<void>() : result.error();
}

} // namespace footlight::runtime
