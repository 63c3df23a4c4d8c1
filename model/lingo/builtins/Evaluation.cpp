#include "model/lingo/builtins/Evaluation.h"

#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/compiler/Compiler.h"
#include "model/lingo/syntax/Parser.h"
#include "model/lingo/vm/Vm.h"

#include <utility>

namespace footlight::lingo {

namespace {

enum class Snippet { Statements, Expression, Value };
enum class UnsetNames { Fail, Warn };

/// Runs compiled text on copies of the calling handler's locals, and for statements copies them back.
class RunSnippet : public Task {
public:
    RunSnippet(std::shared_ptr<const Script> script, Snippet kind, std::optional<std::size_t> callerIndex)
        : m_script(std::move(script))
        , m_kind(kind)
        , m_callerIndex(callerIndex)
    {
    }

    void resume(Vm& vm, Value result) override
    {
        const Handler& handler = m_script->handlers.front();
        const Vm::Frame* caller = m_callerIndex ? &vm.frames()[*m_callerIndex] : nullptr;
        const std::span<Value> locals(caller ? caller->registers : nullptr, handler.parameterCount);
        if (!std::exchange(m_hasStarted, true))
            return vm.call({&handler, caller ? caller->receiver : nullptr}, locals);
        if (m_kind == Snippet::Statements)
            std::copy_n(vm.calleeRegisters(), locals.size(), locals.begin());
        vm.finish(result);
    }

    void trace(Heap& heap) const override { heap.mark(m_script->constants); }
    bool forgivesErrors() const override { return m_kind == Snippet::Value; }

private:
    std::shared_ptr<const Script> m_script;
    Snippet m_kind;
    std::optional<std::size_t> m_callerIndex;
    bool m_hasStarted = false;
};

std::optional<std::size_t> topHandlerFrame(const Vm& vm)
{
    return !vm.frames().empty() && vm.frames().back().handler ? std::optional(vm.frames().size() - 1) : std::nullopt;
}

void startSnippet(Vm& vm, std::string_view text, Snippet kind, std::optional<std::size_t> frame,
                  UnsetNames unset = UnsetNames::Fail)
{
    vm.spend(text.size() * 64 + 1000);
    SnippetScope scope{.unknownNamesAreVoid = kind == Snippet::Value};
    if (frame) {
        const Vm::Frame& caller = vm.frames()[*frame];
        scope.handler = caller.handler;
        scope.receiverScript = caller.receiver ? caller.receiver->script : nullptr;
    }
    const ScriptTree tree = kind == Snippet::Statements
                                ? parseStatements(text)
                                : parseExpression(text, kind == Snippet::Value ? Leftovers::Ignore : Leftovers::Refuse);
    Compilation compilation = compileSnippet(vm, tree, scope);
    if (unset == UnsetNames::Warn && compilation.script && !compilation.diagnostics.empty()) {
        for (const Diagnostic& warning : compilation.diagnostics)
            vm.environment().warn(warning.message);
        scope.unknownNamesAreVoid = true;
        compilation = compileSnippet(vm, tree, scope);
    }
    if (compilation.script) {
        vm.start<RunSnippet>(std::move(compilation.script), kind, frame);
    } else if (kind != Snippet::Value) {
        const auto error = std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity);
        throw ScriptError((kind == Snippet::Statements ? translated("In %1: ", inQuotes(text)) : "") + error->message);
    }
}

} // namespace

void startStatements(Vm& vm, std::string_view text)
{
    startSnippet(vm, text, Snippet::Statements, topHandlerFrame(vm), UnsetNames::Warn);
}

void startExpression(Vm& vm, std::string_view text)
{
    startSnippet(vm, text, Snippet::Expression, topHandlerFrame(vm));
}

void startValue(Vm& vm, std::string_view text)
{
    startSnippet(vm, text, Snippet::Value, topHandlerFrame(vm));
}

void startStatementsIn(Vm& vm, std::string_view text, std::optional<std::size_t> frame)
{
    startSnippet(vm, text, Snippet::Statements, frame);
}

void startExpressionIn(Vm& vm, std::string_view text, std::optional<std::size_t> frame)
{
    startSnippet(vm, text, Snippet::Expression, frame);
}

} // namespace footlight::lingo
