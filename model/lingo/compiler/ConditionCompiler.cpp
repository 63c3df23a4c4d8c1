#include "model/lingo/compiler/ConditionCompiler.h"

#include <array>
#include <cmath>

namespace footlight::lingo {

namespace {

bool isComparison(const Expression& expression)
{
    return expression.kind == Expression::Kind::Binary && expression.op >= Operator::Equal
           && expression.op <= Operator::GreaterOrEqual;
}

bool isLogic(const Expression& expression)
{
    return expression.kind == Expression::Kind::Binary
           && (expression.op == Operator::And || expression.op == Operator::Or);
}

Instruction opposite(Instruction jump)
{
    if (jump.op == Opcode::JumpIf)
        jump.op = Opcode::JumpUnless;
    else
        jump.a = jump.a == 0 ? 1 : 0;
    return jump;
}

} // namespace

/// Whether nobody could tell if the expression were skipped: it calls nothing and cannot fail.
bool ConditionCompiler::isHarmless(const Expression& expression) const
{
    if (isComparison(expression) || isLogic(expression) || expression.kind == Expression::Kind::Not)
        return std::ranges::all_of(expression.parts, [this](const Expression* part) { return isHarmless(*part); });
    return m_values.constantOf(expression)
           || (expression.kind == Expression::Kind::Name
               && m_code.variable(expression).kind != Variable::Kind::Unknown);
}

/// Whether it can change no variable and no list, although it may fail.
bool ConditionCompiler::callsNothing(const Expression& expression) const
{
    if (expression.kind == Expression::Kind::Binary || expression.kind == Expression::Kind::Not
        || expression.kind == Expression::Kind::Negate)
        return std::ranges::all_of(expression.parts, [this](const Expression* part) { return callsNothing(*part); });
    return isHarmless(expression);
}

/// Works out what each of the condition's tests needs, in order.
void ConditionCompiler::prepare(const Expression& condition, Tests& tests)
{
    if (isLogic(condition) || condition.kind == Expression::Kind::Not) {
        for (const Expression* part : condition.parts)
            prepare(*part, tests);
    } else if (isComparison(condition)) {
        tests[&condition] = comparison(condition.op, m_values.operand(*condition.parts[0]), *condition.parts[1]);
    } else {
        tests[&condition] = {Opcode::JumpIf, 0, m_values.operand(condition)};
    }
}

void ConditionCompiler::jumpOnPrepared(bool truth, const Expression& condition, const Tests& tests, Jumps& jumps)
{
    if (condition.kind == Expression::Kind::Not)
        return jumpOnPrepared(!truth, *condition.parts[0], tests, jumps);
    if (!isLogic(condition)) {
        const Instruction& test = tests.at(&condition);
        jumps.push_back(m_code.emit(condition.at, truth ? test : opposite(test)));
        return;
    }
    const bool deciding = condition.op == Operator::Or;
    Jumps skipped;
    jumpOnPrepared(deciding, *condition.parts[0], tests, truth == deciding ? jumps : skipped);
    jumpOnPrepared(truth, *condition.parts[1], tests, jumps);
    m_code.land(skipped);
}

/// Jumps if the condition's truth is `truth`, and otherwise goes on.
void ConditionCompiler::jumpWhen(bool truth, const Expression& condition, Jumps& jumps)
{
    const Temporaries scope(m_code);
    if (condition.kind == Expression::Kind::Not)
        return jumpWhen(!truth, *condition.parts[0], jumps);
    if (!isLogic(condition) || (!isHarmless(*condition.parts[1]) && callsNothing(condition))) {
        Tests tests;
        prepare(condition, tests);
        return jumpOnPrepared(truth, condition, tests, jumps);
    }
    // Both sides of `and` and `or` always run, so the right one may be skipped only if it is harmless.
    const bool deciding = condition.op == Operator::Or;
    Jumps skipped;
    Jumps& decided = truth == deciding ? jumps : skipped;
    if (isHarmless(*condition.parts[1])) {
        jumpWhen(deciding, *condition.parts[0], decided);
        jumpWhen(truth, *condition.parts[1], jumps);
    } else {
        const Register left = m_values.operand(*condition.parts[0]);
        const Register right = m_values.operand(*condition.parts[1]);
        decided.push_back(m_code.emit(condition.at, {deciding ? Opcode::JumpIf : Opcode::JumpUnless, 0, left}));
        jumps.push_back(m_code.emit(condition.at, {truth ? Opcode::JumpIf : Opcode::JumpUnless, 0, right}));
    }
    m_code.land(skipped);
}

void ConditionCompiler::jumpOnComparison(bool truth, Position at, Operator op, Register left, const Expression& right,
                                         Jumps& jumps)
{
    const Temporaries scope(m_code);
    const Instruction test = comparison(op, left, right);
    jumps.push_back(m_code.emit(at, truth ? test : opposite(test)));
}

Instruction ConditionCompiler::comparison(Operator op, Register left, const Expression& right)
{
    using enum Opcode;
    if (op == Operator::NotEqual)
        return opposite(comparison(Operator::Equal, left, right));
    const Value constant = m_values.constantOf(right).value_or(Value());
    if (op == Operator::Equal && (constant.isInteger() || constant.isSymbol()))
        return {constant.isInteger() ? JumpEqualInteger : JumpEqualSymbol, 1, left, 0, constant.asInteger()};
    if (op == Operator::Equal)
        return {JumpEqual, 1, left, m_values.operand(right)};
    const auto order = static_cast<std::size_t>(op) - static_cast<std::size_t>(Operator::Less);
    if (constant.isInteger())
        return {std::array{JumpLessInteger, JumpAtMostInteger, JumpGreaterInteger, JumpAtLeastInteger}[order], 1, left,
                0, constant.asInteger()};
    if (constant.isFloat() && std::abs(constant.asFloat()) < 1e30
        && static_cast<float>(constant.asFloat()) == constant.asFloat()) {
        return {std::array{JumpLessFloat, JumpAtMostFloat, JumpGreaterFloat, JumpAtLeastFloat}[order], 1, left, 0,
                std::bit_cast<std::int32_t>(static_cast<float>(constant.asFloat()))};
    }
    const Opcode jump = op == Operator::Less || op == Operator::Greater ? JumpLess : JumpLessOrEqual;
    const Register other = m_values.operand(right);
    return op <= Operator::LessOrEqual ? Instruction{jump, 1, left, other} : Instruction{jump, 1, other, left};
}

} // namespace footlight::lingo
