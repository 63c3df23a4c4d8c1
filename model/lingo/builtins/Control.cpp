#include "model/base/Encoding.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/builtins/Evaluation.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

namespace {

void printLine(Vm& vm, const std::string& line)
{
    vm.spend(line.size() + 1000);
    vm.environment().print(withLineEnds(line, '\n'));
}

Value putValues(Vm& vm, Arguments in)
{
    std::string line = "--";
    for (const Value value : in.from(0))
        line += ' ' + literalText(vm, value);
    printLine(vm, line);
    return {};
}

Value valueOfText(Vm& vm, Arguments in)
{
    if (!in[0].isString())
        return in[0];
    const std::string_view text = in[0].asString()->view();
    if (const std::optional<Value> number = parseNumber(text))
        return *number;
    startValue(vm, text);
    return {};
}

/// The arguments of the running handler, which the compiler has it keep if it mentions them.
Arguments runningArguments(Vm& vm)
{
    const std::span<const Vm::Frame> frames = vm.frames();
    for (std::size_t index = frames.size(); index-- > 0;) {
        const Handler* handler = frames[index].handler;
        if (!handler || handler->script->isSnippet)
            continue;
        if (handler->argumentsLocal < 0)
            break;
        return std::span<const Value>(frames[index].registers[handler->argumentsLocal].asList()->values());
    }
    return std::span<const Value>();
}

Value showGlobals(Vm& vm, Arguments)
{
    for (std::size_t slot = 0; slot < vm.globals().size(); ++slot) {
        if (!vm.globals()[slot].isVoid())
            printLine(vm,
                      "-- " + vm.symbols().name(vm.globalNames()[slot]) + " = " + literalText(vm, vm.globals()[slot]));
    }
    return {};
}

Value showLocals(Vm& vm, Arguments)
{
    const Vm::Frame* frame = vm.runningFrame();
    for (int local = 0; frame && local < std::ssize(frame->handler->locals); ++local) {
        if (local != frame->handler->argumentsLocal)
            printLine(vm, "-- " + vm.symbols().name(frame->handler->locals[local]) + " = "
                              + literalText(vm, frame->registers[local]));
    }
    return {};
}

constexpr auto debuggingCommands = yielding<Builtin>({
    {"showLocals", "", "Shows the running handler's parameters and local variables.", showLocals},
    {"trace", "[values...]", "The same as `put`.", putValues},
});

constexpr Builtin controlFunctions[] = {
    {"put", "[values...]", "Shows values in the Message window.", putValues},
    {"do", "statements", "Runs a string as Lingo, with the handler's own variables.",
     [](Vm& vm, Arguments in) {
         startStatements(vm, textOf(vm, in[0]).view());
         return Value();
     }},
    {"value", "text", "Evaluates as much of a string as makes sense. Nonsense gives VOID.", valueOfText},
    {"param", "position", "An argument of the running handler, counting `me`.",
     [](Vm& vm, Arguments in) { return runningArguments(vm)[static_cast<std::size_t>(toInteger(vm, in[0])) - 1]; }},
    {"paramCount", "", "The same as `the paramCount`.",
     [](Vm& vm, Arguments) { return Value::integer(static_cast<int>(runningArguments(vm).size())); }},
    {"nothing", "", "Does nothing.", [](Vm&, Arguments) { return Value(); }},
    {"abort", "", "Leaves this handler and all that led to it.",
     [](Vm& vm, Arguments) {
         vm.abandonChain();
         return Value();
     }},
    {"clearGlobals", "", "Sets every global but `version` to VOID.",
     [](Vm& vm, Arguments) {
         std::ranges::transform(vm.globalNames(), vm.globals().begin(),
                                [&](Symbol name) { return vm.initialValueOf(name); });
         return Value();
     }},
    {"showGlobals", "", "Shows every global that has a value.", showGlobals},
};

constexpr Property controlProperties[] = {
    {"paramCount", "How many arguments the running handler was given, counting `me`.",
     [](Vm& vm, Value) { return Value::integer(static_cast<int>(runningArguments(vm).size())); }},
    {"result", "What the latest handler that was called as a statement returned.",
     [](Vm& vm, Value) { return vm.state().result; }},
    {"globals", "The same as `_global`, whose properties are the global variables.",
     [](Vm&, Value) { return globalsObject; }},
};

} // namespace

void addControlBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Running Lingo", Type::Void, controlFunctions, controlProperties});
    vocabulary.add(Topic{"Running Lingo", Type::Void, debuggingCommands});
}

} // namespace footlight::lingo
