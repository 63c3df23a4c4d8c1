#include "model/lingo/compiler/HandlerCompiler.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/compiler/CallCompiler.h"
#include "model/lingo/compiler/ConditionCompiler.h"
#include "model/lingo/compiler/OldCalls.h"
#include "model/lingo/compiler/PlaceCompiler.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

namespace {

bool mentions(const Expression& expression, const std::string& name)
{
    if (expression.kind == Expression::Kind::Name)
        return equalFolded(expression.text, name);
    return std::ranges::any_of(expression.parts, [&](const Expression* part) { return mentions(*part, name); });
}

} // namespace

HandlerCompiler::HandlerCompiler(ScriptContext& context, Handler& handler)
    : m_code(context, handler)
{
}

void HandlerCompiler::compile(const HandlerTree& tree, const std::vector<Symbol>& inherited)
{
    m_code.handler().name = m_code.intern(tree.name);
    m_code.handler().script = &m_code.context().script;
    try {
        declareVariables(tree, inherited);
        {
            const Temporaries scope(m_code);
            m_code.temporary(); // A call with no arguments still looks at the register where the first would be.
        }
        block(tree.body);
        const Position end = tree.end.line > 0 ? tree.end : tree.at;
        m_code.beginLine(end);
        m_code.emit(end, {Opcode::ReturnVoid});
        for (LineStart& start : m_code.handler().lineStarts)
            start.op = m_code.handler().code[start.instruction].op;
    } catch (const ScriptError& error) {
        m_code.context().report(Severity::Error,
                                m_code.handler().positions.empty() ? tree.at : m_code.handler().positions.back(),
                                error.what());
    }
}

/// Each kind hides those declared before it.
void HandlerCompiler::declareVariables(const HandlerTree& tree, const std::vector<Symbol>& inherited)
{
    for (const Symbol name : m_code.context().globals)
        m_code.addGlobal(name);
    if (const Script* script = m_code.context().receiverScript) {
        // A factory's method sees that factory's instance variables under their own names.
        const std::string factory = tree.name.substr(0, tree.name.find('.') + 1);
        for (std::size_t slot = 0; slot < script->declaredCount; ++slot) {
            const Symbol property = script->properties[slot];
            const std::string name = factory.empty() ? "" : m_code.context().vm.symbols().name(property);
            const bool isOfFactory = !factory.empty() && equalFolded(name.substr(0, name.find('.') + 1), factory);
            m_code.addProperty(isOfFactory ? m_code.intern(name.substr(name.find('.') + 1)) : property,
                               static_cast<int>(slot));
        }
    }
    for (const Symbol name : inherited)
        m_code.addLocal(name);
    for (const std::string& name : tree.globals)
        m_code.addGlobal(m_code.intern(name));
    for (const std::string& name : tree.parameters)
        m_code.addLocal(m_code.intern(name));
    m_code.handler().parameterCount = m_code.handler().localCount;
    declareAssigned(tree.body);
    if (m_usesArguments && !m_code.context().script.isSnippet) {
        m_code.handler().argumentsLocal = m_code.handler().localCount;
        m_code.addLocal(m_code.intern("(arguments)"));
    }
}

void HandlerCompiler::declareAssigned(const Block& block)
{
    for (const Statement& statement : block) {
        if (statement.target) {
            std::vector<ChunkStep> path;
            const Expression& root = PlaceCompiler::chunkRoot(*statement.target, path);
            const bool mayBeProperty = !path.empty() && statement.kind == Statement::Kind::Assign
                                       && statement.target->kind == Expression::Kind::Index;
            if (root.kind == Expression::Kind::Name && !mayBeProperty
                && m_code.variable(root).kind == Variable::Kind::Unknown)
                m_code.addLocal(m_code.intern(root.text));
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

void HandlerCompiler::block(const Block& statements)
{
    for (const Statement& each : statements)
        statement(each);
}

void HandlerCompiler::statement(const Statement& statement)
{
    const Temporaries scope(m_code);
    // An `if` on one line is one step.
    if (m_code.handler().lineStarts.empty() || m_code.handler().lineStarts.back().line != statement.at.line)
        m_code.beginLine(statement.at);
    switch (statement.kind) {
    case Statement::Kind::Evaluate:
        return evaluate(*statement.value);
    case Statement::Kind::Assign:
        if (PlaceCompiler::chunkStep(*statement.target))
            return PlaceCompiler(m_code).editText(statement, ChunkEdit::Into);
        return PlaceCompiler(m_code).assign(*statement.target, *statement.value);
    case Statement::Kind::PutAfter:
        return PlaceCompiler(m_code).editText(statement, ChunkEdit::After);
    case Statement::Kind::PutBefore:
        return PlaceCompiler(m_code).editText(statement, ChunkEdit::Before);
    case Statement::Kind::Delete:
        return PlaceCompiler(m_code).editText(statement, ChunkEdit::Delete);
    case Statement::Kind::If:
        return branch(statement);
    case Statement::Kind::Case:
        return choice(statement);
    case Statement::Kind::While:
        return whileLoop(statement);
    case Statement::Kind::CountUp:
    case Statement::Kind::CountDown:
        return countingLoop(statement);
    case Statement::Kind::ForEach:
        return eachLoop(statement);
    case Statement::Kind::Tell:
        return tell(statement);
    case Statement::Kind::Return: {
        const Instruction leaving = statement.value ? Instruction{Opcode::Return, 0, m_values.operand(*statement.value)}
                                                    : Instruction{Opcode::ReturnVoid};
        endTellsFrom(0, statement.at);
        m_code.emit(statement.at, leaving);
        return;
    }
    case Statement::Kind::ExitRepeat:
    case Statement::Kind::NextRepeat:
        return leaveLoop(statement);
    }
}

void HandlerCompiler::tell(const Statement& statement)
{
    // The register holds the movie that is told, and then the one to come back to.
    const Register movie = m_values.consecutive({&statement.value, 1});
    m_code.emitBuiltin(statement.at, movie, "tell", movie, 1);
    const Jumps unheard{m_code.emit(statement.at, {Opcode::JumpUnless, 0, movie})};
    m_code.emitBuiltin(statement.at, movie, "(turnTo)", movie, 1);
    m_code.openTells.push_back(movie);
    block(statement.body);
    endTellsFrom(m_code.openTells.size() - 1, statement.at);
    m_code.openTells.pop_back();
    m_code.land(unheard);
}

void HandlerCompiler::endTellsFrom(std::size_t outermost, Position at)
{
    if (outermost < m_code.openTells.size())
        m_code.emitBuiltin(at, m_code.openTells[outermost], "(turnTo)", m_code.openTells[outermost], 1);
}

void HandlerCompiler::evaluate(const Expression& call)
{
    const Register result = m_code.temporary();
    if (compileOldCall(m_code, result, call) || CallCompiler(m_code).invocation(result, call))
        m_code.emit(call.at, {Opcode::KeepResult, 0, result});
}

void HandlerCompiler::branch(const Statement& statement)
{
    Jumps done;
    for (const Arm& arm : statement.arms) {
        Jumps failed;
        if (!arm.tests.empty()) {
            if (&arm != &statement.arms.front())
                m_code.beginLine(arm.tests[0]->at);
            ConditionCompiler(m_code).jumpWhen(false, *arm.tests[0], failed);
        }
        block(arm.body);
        if (&arm != &statement.arms.back())
            done.push_back(m_code.emit(statement.at, {Opcode::Jump}));
        m_code.land(failed);
    }
    m_code.land(done);
}

void HandlerCompiler::choice(const Statement& statement)
{
    // No arm's body runs between two tests, so a local can be tested where it is.
    const Register subject = m_values.operand(*statement.value);
    Jumps done;
    for (const Arm& arm : statement.arms) {
        Jumps matched;
        Jumps failed;
        for (const Expression* const& test : arm.tests) {
            const bool isLast = &test == &arm.tests.back();
            ConditionCompiler(m_code).jumpOnComparison(!isLast, test->at, Operator::Equal, subject, *test,
                                                       isLast ? failed : matched);
        }
        m_code.land(matched);
        block(arm.body);
        if (&arm != &statement.arms.back())
            done.push_back(m_code.emit(statement.at, {Opcode::Jump}));
        m_code.land(failed);
    }
    m_code.land(done);
}

/// Compiles the body, lands its `next repeat`s after it, and gives its `exit repeat`s.
Jumps HandlerCompiler::loopBody(const Block& body)
{
    m_loops.push_back({.tellsAround = m_code.openTells.size()});
    block(body);
    OpenLoop loop = std::move(m_loops.back());
    m_loops.pop_back();
    m_code.land(loop.nexts);
    return std::move(loop.exits);
}

void HandlerCompiler::leaveLoop(const Statement& statement)
{
    const bool exits = statement.kind == Statement::Kind::ExitRepeat;
    if (m_loops.empty())
        return m_code.context().report(Severity::Error, statement.at,
                                       translated("%1 repeat” is not inside a “repeat”.", exits ? "“exit" : "“next"));
    endTellsFrom(m_loops.back().tellsAround, statement.at);
    (exits ? m_loops.back().exits : m_loops.back().nexts).push_back(m_code.emit(statement.at, {Opcode::Jump}));
}

void HandlerCompiler::whileLoop(const Statement& statement)
{
    const std::size_t top = m_code.handler().code.size();
    Jumps done;
    ConditionCompiler(m_code).jumpWhen(false, *statement.value, done);
    const Jumps exits = loopBody(statement.body);
    m_code.emitLoop(statement.at, {Opcode::Loop}, top);
    m_code.land(done);
    m_code.land(exits);
}

void HandlerCompiler::countingLoop(const Statement& statement)
{
    const bool countsUp = statement.kind == Statement::Kind::CountUp;
    const Expression& counter = *statement.target;
    const Expression& limit = *statement.limit;
    PlaceCompiler(m_code).assign(counter, *statement.value);
    const std::size_t test = m_code.handler().code.size();
    Jumps done;
    ConditionCompiler(m_code).jumpOnComparison(false, statement.at,
                                               countsUp ? Operator::LessOrEqual : Operator::GreaterOrEqual,
                                               m_values.operand(counter), limit, done);

    // One instruction can step and test, if the limit is the same just before the step as after it.
    const std::optional<Register> local = mentions(limit, counter.text) ? std::nullopt : m_code.localRegister(counter);
    const bool hasFixedLimit = local && m_values.constantOf(limit);
    const Register fixedLimit = hasFixedLimit ? m_values.operand(limit) : 0;
    const std::size_t top = m_code.handler().code.size();
    const Jumps exits = loopBody(statement.body);
    m_code.beginLine(statement.at);
    if (local) {
        m_code.emitLoop(statement.at,
                        {countsUp ? Opcode::CountUp : Opcode::CountDown, *local,
                         hasFixedLimit ? fixedLimit : m_values.operand(limit)},
                        top);
    } else {
        const Register next = m_code.temporary();
        m_code.emit(statement.at, {Opcode::AddInteger, next, m_values.operand(counter), 0, countsUp ? 1 : -1});
        PlaceCompiler(m_code).storeVariable(counter, next);
        m_code.emitLoop(statement.at, {Opcode::Loop}, test);
    }
    m_code.land(done);
    m_code.land(exits);
}

void HandlerCompiler::eachLoop(const Statement& statement)
{
    const Register state = m_values.consecutive({&statement.value, 1});
    m_code.temporary();
    m_code.temporary();
    const Register item = m_code.localRegister(*statement.target).value_or(m_code.temporary());
    m_code.emit(statement.value->at, {Opcode::BeginEach, 0, state});
    // The first item has an instruction of its own, so that a debugger stops on this line once for each pass.
    m_code.emit(statement.at, {Opcode::NextEach, item, state, 0, 0, 1});
    const Jumps empty{m_code.emit(statement.at, {Opcode::Jump})};
    const std::size_t top = m_code.handler().code.size();
    PlaceCompiler(m_code).storeVariable(*statement.target, item);
    const Jumps exits = loopBody(statement.body);
    m_code.beginLine(statement.at);
    m_code.emitLoop(statement.at, {Opcode::NextEach, item, state}, top);
    m_code.land(empty);
    m_code.land(exits);
}

} // namespace footlight::lingo
