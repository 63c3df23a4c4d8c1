#include "model/lingo/compiler/Emitter.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

void ScriptContext::report(Severity severity, Position at, std::string message)
{
    if (diagnostics.size() < maxReportedErrors || (severity == Severity::Error && !hasErrors(diagnostics)))
        diagnostics.push_back(
            {.severity = severity, .message = std::move(message), .line = at.line, .column = at.column});
}

Emitter::Emitter(ScriptContext& context, Handler& handler)
    : m_context(context)
    , m_handler(handler)
{
}

Symbol Emitter::intern(std::string_view name) const
{
    return m_context.vm.symbols().intern(name);
}

Register Emitter::temporary()
{
    if (m_nextRegister >= maxRegisters)
        throw ScriptError(translated("This handler needs more than %1 variables and values at once.", maxRegisters));
    m_handler.registerCount = std::max(m_handler.registerCount, m_nextRegister + 2);
    return m_nextRegister++;
}

void Emitter::addGlobal(Symbol name)
{
    m_variables[name] = {Variable::Kind::Global, m_context.vm.globalSlot(name)};
    m_handler.globals.push_back(name);
}

void Emitter::addProperty(Symbol name, int slot)
{
    m_variables[name] = {Variable::Kind::Own, slot};
}

void Emitter::addLocal(Symbol name)
{
    m_variables[name] = {Variable::Kind::Local, temporary()};
    m_handler.locals.push_back(name);
    m_handler.localCount = m_nextRegister;
}

Variable Emitter::variable(const Expression& name) const
{
    const Symbol symbol = intern(name.text);
    if (const auto found = m_variables.find(symbol); found != m_variables.end())
        return found->second;
    // Text run while the movie plays sees every global, as the Message window does.
    if (const std::optional<int> slot = m_context.script.isSnippet ? m_context.vm.findGlobal(symbol) : std::nullopt)
        return {Variable::Kind::Global, *slot};
    return {};
}

std::optional<Register> Emitter::localRegister(const Expression& expression) const
{
    if (expression.kind != Expression::Kind::Name)
        return std::nullopt;
    const Variable found = variable(expression);
    return found.kind == Variable::Kind::Local ? std::optional<Register>(found.index) : std::nullopt;
}

/// Where a sum or a difference takes a product that is needed for nothing else, the Multiply is told which instruction
/// does both for floats, and the other operand.
void Emitter::noteUseOfProduct(const Instruction& next)
{
    std::vector<Instruction>& code = m_handler.code;
    if (code.empty() || code.back().op != Opcode::Multiply || (next.op != Opcode::Add && next.op != Opcode::Subtract))
        return;
    Instruction& product = code.back();
    const bool beginsLine = !m_handler.lineStarts.empty() && m_handler.lineStarts.back().instruction == code.size();
    const bool isFirst = next.b == product.a;
    if (beginsLine || isFirst == (next.c == product.a) || (product.a < m_handler.localCount && product.a != next.a))
        return;
    const Opcode both = next.op == Opcode::Add ? Opcode::MultiplyAdd
                        : isFirst              ? Opcode::MultiplySubtract
                                               : Opcode::MultiplySubtractFrom;
    product.d = static_cast<std::int32_t>(both);
    product.e = isFirst ? next.c : next.b;
}

std::size_t Emitter::emit(Position at, Instruction instruction)
{
    noteUseOfProduct(instruction);
    m_handler.code.push_back(instruction);
    m_handler.positions.push_back(at);
    return m_handler.code.size() - 1;
}

void Emitter::emitConstant(Position at, Instruction instruction, Value constant)
{
    if (constant.isObject())
        m_context.script.constants.push_back(constant);
    instruction.setConstant(constant);
    emit(at, instruction);
}

void Emitter::emitFailure(Position at, const std::string& message)
{
    emitConstant(at, {Opcode::Fail}, m_context.vm.string(message));
}

void Emitter::emitBuiltin(Position at, Register result, std::string_view name, Register first, std::size_t count)
{
    const Builtin* builtin = m_context.vm.vocabulary().builtin(Type::Void, intern(name));
    if (!builtin)
        return emitFailure(at, translated("not supported: %1", name));
    if (count < builtin->required)
        return emitFailure(at, translated("%1 needs %2.", inQuotes(name), builtin->parameters));
    Instruction call{Opcode::CallBuiltin, result, first, static_cast<Register>(count)};
    call.setPointer(builtin);
    emit(at, call);
}

void Emitter::emitLoop(Position at, Instruction instruction, std::size_t target)
{
    instruction.e = static_cast<std::int32_t>(target) - static_cast<std::int32_t>(m_handler.code.size()) - 1;
    emit(at, instruction);
}

/// Lets a debugger stop at the next instruction that is emitted. A line that has none is no place to stop.
void Emitter::beginLine(Position at)
{
    if (m_context.script.isSnippet)
        return;
    std::vector<LineStart>& starts = m_handler.lineStarts;
    const auto next = static_cast<std::uint32_t>(m_handler.code.size());
    if (!starts.empty() && starts.back().instruction == next)
        starts.back().line = at.line;
    else
        starts.push_back({next, at.line});
}

/// Makes the jumps go to the next instruction that is emitted.
void Emitter::land(const Jumps& jumps)
{
    for (const std::size_t jump : jumps)
        m_handler.code[jump].e = static_cast<std::int32_t>(m_handler.code.size() - jump - 1);
}

} // namespace footlight::lingo
