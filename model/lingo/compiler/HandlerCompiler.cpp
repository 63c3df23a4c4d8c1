#include "model/lingo/compiler/HandlerCompiler.h"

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

HandlerCompiler::HandlerCompiler(ScriptContext& context, Handler& handler)
    : m_context(context)
    , m_handler(handler)
{
}

void HandlerCompiler::compile(const HandlerTree& tree, const std::vector<Symbol>& inherited)
{
    m_handler.name = intern(tree.name);
    m_handler.script = &m_context.script;
    try {
        declareVariables(tree, inherited);
        temporary(); // A call with no arguments still looks at the register where the first would be.
        m_nextRegister = m_handler.localCount;
        block(tree.body);
        const Position end = tree.end.line > 0 ? tree.end : tree.at;
        beginLine(end);
        emit(end, {Opcode::ReturnVoid});
        for (LineStart& start : m_handler.lineStarts)
            start.op = m_handler.code[start.instruction].op;
    } catch (const ScriptError& error) {
        m_context.report(Severity::Error, m_handler.positions.empty() ? tree.at : m_handler.positions.back(),
                         error.what());
    }
}

Symbol HandlerCompiler::intern(std::string_view name) const
{
    return m_context.vm.symbols().intern(name);
}

HandlerCompiler::Register HandlerCompiler::temporary()
{
    if (m_nextRegister >= maxRegisters)
        throw ScriptError("This handler needs more than " + std::to_string(maxRegisters)
                          + " variables and values at once.");
    m_handler.registerCount = std::max(m_handler.registerCount, m_nextRegister + 2);
    return m_nextRegister++;
}

void HandlerCompiler::addLocal(Symbol name)
{
    m_variables[name] = {Variable::Kind::Local, temporary()};
    m_handler.locals.push_back(name);
    m_handler.localCount = m_nextRegister;
}

/// Each kind hides those declared before it.
void HandlerCompiler::declareVariables(const HandlerTree& tree, const std::vector<Symbol>& inherited)
{
    const auto addGlobal = [this](Symbol name) {
        m_variables[name] = {Variable::Kind::Global, m_context.vm.globalSlot(name)};
        m_handler.globals.push_back(name);
    };
    std::ranges::for_each(m_context.globals, addGlobal);
    if (const Script* script = m_context.receiverScript) {
        for (std::size_t slot = 0; slot < script->declaredCount; ++slot)
            m_variables[script->properties[slot]] = {Variable::Kind::Own, static_cast<int>(slot)};
    }
    for (const Symbol name : inherited)
        addLocal(name);
    for (const std::string& name : tree.globals)
        addGlobal(intern(name));
    for (const std::string& name : tree.parameters)
        addLocal(intern(name));
    m_handler.parameterCount = m_handler.localCount;
    declareAssigned(tree.body);
    if (m_usesArguments && !m_context.script.isSnippet) {
        m_handler.argumentsLocal = m_handler.localCount;
        addLocal(intern("(arguments)"));
    }
}

void HandlerCompiler::declareAssigned(const Block& block)
{
    for (const Statement& statement : block) {
        if (statement.target) {
            std::vector<ChunkStep> path;
            const Expression& root = chunkRoot(*statement.target, path);
            const bool mayBeProperty = !path.empty() && statement.kind == Statement::Kind::Assign
                                       && statement.target->kind == Expression::Kind::Index;
            if (root.kind == Expression::Kind::Name && !mayBeProperty && variable(root).kind == Variable::Kind::Unknown)
                addLocal(intern(root.text));
        }
        for (const Expression* expression : {statement.target, statement.value, statement.limit})
            noteArgumentUse(expression);
        for (const Arm& arm : statement.arms) {
            for (const Expression* test : arm.tests)
                noteArgumentUse(test);
            declareAssigned(arm.body);
        }
        declareAssigned(statement.body);
    }
}

void HandlerCompiler::noteArgumentUse(const Expression* expression)
{
    if (!expression)
        return;
    if (expression->kind == Expression::Kind::Call || expression->kind == Expression::Kind::The) {
        for (const std::string_view name : {"param", "paramCount", "do"})
            m_usesArguments = m_usesArguments || equalFolded(expression->text, name);
    }
    for (const Expression* part : expression->parts)
        noteArgumentUse(part);
}

HandlerCompiler::Variable HandlerCompiler::variable(const Expression& name) const
{
    const Symbol symbol = intern(name.text);
    if (const auto found = m_variables.find(symbol); found != m_variables.end())
        return found->second;
    // Text run while the movie plays sees every global, as the Message window does.
    if (const std::optional<int> slot = m_context.script.isSnippet ? m_context.vm.findGlobal(symbol) : std::nullopt)
        return {Variable::Kind::Global, *slot};
    return {};
}

std::optional<HandlerCompiler::Register> HandlerCompiler::localRegister(const Expression& expression) const
{
    if (expression.kind != Expression::Kind::Name)
        return std::nullopt;
    const Variable found = variable(expression);
    return found.kind == Variable::Kind::Local ? std::optional<Register>(found.index) : std::nullopt;
}

std::size_t HandlerCompiler::emit(Position at, Instruction instruction)
{
    m_handler.code.push_back(instruction);
    m_handler.positions.push_back(at);
    return m_handler.code.size() - 1;
}

void HandlerCompiler::emitConstant(Position at, Instruction instruction, Value constant)
{
    if (constant.isObject())
        m_context.script.constants.push_back(constant);
    instruction.setConstant(constant);
    emit(at, instruction);
}

void HandlerCompiler::emitFailure(Position at, const std::string& message)
{
    emitConstant(at, {Opcode::Fail}, m_context.vm.string(message));
}

void HandlerCompiler::emitBuiltin(Position at, Register result, std::string_view name, Register first,
                                  std::size_t count)
{
    const Builtin* builtin = m_context.vm.vocabulary().builtin(Type::Void, intern(name));
    if (!builtin)
        return emitFailure(at, "not supported: " + std::string(name));
    if (count < builtin->required)
        return emitFailure(at, inQuotes(name) + " needs " + std::string(builtin->parameters) + '.');
    Instruction call{Opcode::CallBuiltin, result, first, static_cast<Register>(count)};
    call.setPointer(builtin);
    emit(at, call);
}

void HandlerCompiler::emitLoop(Position at, Instruction instruction, std::size_t target)
{
    instruction.e = static_cast<std::int32_t>(target) - static_cast<std::int32_t>(m_handler.code.size()) - 1;
    emit(at, instruction);
}

/// Lets a debugger stop at the next instruction that is emitted. A line that has none is no place to stop.
void HandlerCompiler::beginLine(Position at)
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
void HandlerCompiler::land(const Jumps& jumps)
{
    for (const std::size_t jump : jumps)
        m_handler.code[jump].e = static_cast<std::int32_t>(m_handler.code.size() - jump - 1);
}

} // namespace footlight::lingo
