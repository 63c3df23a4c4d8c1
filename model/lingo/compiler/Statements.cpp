// The part of HandlerCompiler for control flow.

#include "model/base/Unicode.h"
#include "model/lingo/compiler/HandlerCompiler.h"

namespace footlight::lingo {

namespace {

bool mentions(const Expression& expression, const std::string& name)
{
    if (expression.kind == Expression::Kind::Name)
        return equalFolded(expression.text, name);
    return std::ranges::any_of(expression.parts, [&](const Expression* part) { return mentions(*part, name); });
}

} // namespace

void HandlerCompiler::block(const Block& statements)
{
    for (const Statement& each : statements)
        statement(each);
}

void HandlerCompiler::statement(const Statement& statement)
{
    const Temporaries scope(*this);
    // An `if` on one line is one step.
    if (m_handler.lineStarts.empty() || m_handler.lineStarts.back().line != statement.at.line)
        beginLine(statement.at);
    switch (statement.kind) {
    case Statement::Kind::Evaluate:
        return evaluate(*statement.value);
    case Statement::Kind::Assign:
        if (chunkStep(*statement.target))
            return editText(statement, ChunkEdit::Into);
        return assign(*statement.target, *statement.value);
    case Statement::Kind::PutAfter:
        return editText(statement, ChunkEdit::After);
    case Statement::Kind::PutBefore:
        return editText(statement, ChunkEdit::Before);
    case Statement::Kind::Delete:
        return editText(statement, ChunkEdit::Delete);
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
    case Statement::Kind::Tell: {
        const Register window = consecutive({&statement.value, 1});
        emitBuiltin(statement.at, window, "tell", window, 1);
        return block(statement.body);
    }
    case Statement::Kind::Return:
        emit(statement.at, statement.value ? Instruction{Opcode::Return, 0, operand(*statement.value)}
                                           : Instruction{Opcode::ReturnVoid});
        return;
    case Statement::Kind::ExitRepeat:
    case Statement::Kind::NextRepeat:
        return leaveLoop(statement);
    }
}

void HandlerCompiler::evaluate(const Expression& call)
{
    const Register result = temporary();
    if (invocation(result, call))
        emit(call.at, {Opcode::KeepResult, 0, result});
}

void HandlerCompiler::branch(const Statement& statement)
{
    Jumps done;
    for (const Arm& arm : statement.arms) {
        Jumps failed;
        if (!arm.tests.empty()) {
            if (&arm != &statement.arms.front())
                beginLine(arm.tests[0]->at);
            jumpWhen(false, *arm.tests[0], failed);
        }
        block(arm.body);
        if (&arm != &statement.arms.back())
            done.push_back(emit(statement.at, {Opcode::Jump}));
        land(failed);
    }
    land(done);
}

void HandlerCompiler::choice(const Statement& statement)
{
    // No arm's body runs between two tests, so a local can be tested where it is.
    const Register subject = operand(*statement.value);
    Jumps done;
    for (const Arm& arm : statement.arms) {
        Jumps matched;
        Jumps failed;
        for (const Expression* const& test : arm.tests) {
            const bool isLast = &test == &arm.tests.back();
            jumpOnComparison(!isLast, test->at, Operator::Equal, subject, *test, isLast ? failed : matched);
        }
        land(matched);
        block(arm.body);
        if (&arm != &statement.arms.back())
            done.push_back(emit(statement.at, {Opcode::Jump}));
        land(failed);
    }
    land(done);
}

/// Compiles the body, lands its `next repeat`s after it, and gives its `exit repeat`s.
HandlerCompiler::Jumps HandlerCompiler::loopBody(const Block& body)
{
    m_loops.emplace_back();
    block(body);
    OpenLoop loop = std::move(m_loops.back());
    m_loops.pop_back();
    land(loop.nexts);
    return std::move(loop.exits);
}

void HandlerCompiler::leaveLoop(const Statement& statement)
{
    const bool exits = statement.kind == Statement::Kind::ExitRepeat;
    if (m_loops.empty())
        return m_context.report(Severity::Error, statement.at,
                                std::string(exits ? "“exit" : "“next") + " repeat” is not inside a “repeat”.");
    (exits ? m_loops.back().exits : m_loops.back().nexts).push_back(emit(statement.at, {Opcode::Jump}));
}

void HandlerCompiler::whileLoop(const Statement& statement)
{
    const std::size_t top = m_handler.code.size();
    Jumps done;
    jumpWhen(false, *statement.value, done);
    const Jumps exits = loopBody(statement.body);
    emitLoop(statement.at, {Opcode::Loop}, top);
    land(done);
    land(exits);
}

void HandlerCompiler::countingLoop(const Statement& statement)
{
    const bool countsUp = statement.kind == Statement::Kind::CountUp;
    const Expression& counter = *statement.target;
    const Expression& limit = *statement.limit;
    assign(counter, *statement.value);
    const std::size_t test = m_handler.code.size();
    Jumps done;
    jumpOnComparison(false, statement.at, countsUp ? Operator::LessOrEqual : Operator::GreaterOrEqual, operand(counter),
                     limit, done);

    // One instruction can step and test, if the limit is the same just before the step as after it.
    const std::optional<Register> local = mentions(limit, counter.text) ? std::nullopt : localRegister(counter);
    const bool hasFixedLimit = local && constantOf(limit);
    const Register fixedLimit = hasFixedLimit ? operand(limit) : 0;
    const std::size_t top = m_handler.code.size();
    const Jumps exits = loopBody(statement.body);
    beginLine(statement.at);
    if (local) {
        emitLoop(statement.at,
                 {countsUp ? Opcode::CountUp : Opcode::CountDown, *local, hasFixedLimit ? fixedLimit : operand(limit)},
                 top);
    } else {
        const Register next = temporary();
        emit(statement.at, {Opcode::AddInteger, next, operand(counter), 0, countsUp ? 1 : -1});
        storeVariable(counter, next);
        emitLoop(statement.at, {Opcode::Loop}, test);
    }
    land(done);
    land(exits);
}

void HandlerCompiler::eachLoop(const Statement& statement)
{
    const Register state = consecutive({&statement.value, 1});
    temporary();
    temporary();
    const Register item = localRegister(*statement.target).value_or(temporary());
    emit(statement.value->at, {Opcode::BeginEach, 0, state});
    // The first item has an instruction of its own, so that a debugger stops on this line once for each pass.
    emit(statement.at, {Opcode::NextEach, item, state, 0, 0, 1});
    const Jumps empty{emit(statement.at, {Opcode::Jump})};
    const std::size_t top = m_handler.code.size();
    storeVariable(*statement.target, item);
    const Jumps exits = loopBody(statement.body);
    beginLine(statement.at);
    emitLoop(statement.at, {Opcode::NextEach, item, state}, top);
    land(empty);
    land(exits);
}

} // namespace footlight::lingo
