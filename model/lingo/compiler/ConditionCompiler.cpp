#include "model/lingo/compiler/ConditionCompiler.h"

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

/// Jumps if the condition's truth is `truth`, and otherwise goes on.
void ConditionCompiler::jumpWhen(bool truth, const Expression& condition, Jumps& jumps)
{
    const Temporaries scope(m_code);
    if (condition.kind == Expression::Kind::Not)
        return jumpWhen(!truth, *condition.parts[0], jumps);
    if (isComparison(condition))
        return jumpOnComparison(truth, condition.at, condition.op, m_values.operand(*condition.parts[0]),
                                *condition.parts[1], jumps);
    if (!isLogic(condition)) {
        jumps.push_back(
            m_code.emit(condition.at, {truth ? Opcode::JumpIf : Opcode::JumpUnless, 0, m_values.operand(condition)}));
        return;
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
    if (op == Operator::NotEqual)
        return jumpOnComparison(!truth, at, Operator::Equal, left, right, jumps);
    const Register wanted = truth ? 1 : 0;
    const Value constant = m_values.constantOf(right).value_or(Value());
    const bool isStrict = op == Operator::Less || op == Operator::Greater;
    Instruction jump;
    if (op == Operator::Equal && (constant.isInteger() || constant.isSymbol()))
        jump = {constant.isInteger() ? Opcode::JumpEqualInteger : Opcode::JumpEqualSymbol, wanted, left, 0,
                constant.asInteger()};
    else if (op == Operator::Equal)
        jump = {Opcode::JumpEqual, wanted, left, m_values.operand(right)};
    else if (isStrict && constant.isInteger())
        jump = {op == Operator::Less ? Opcode::JumpLessInteger : Opcode::JumpGreaterInteger, wanted, left, 0,
                constant.asInteger()};
    else if (op == Operator::Less || op == Operator::LessOrEqual)
        jump = {isStrict ? Opcode::JumpLess : Opcode::JumpLessOrEqual, wanted, left, m_values.operand(right)};
    else
        jump = {isStrict ? Opcode::JumpLess : Opcode::JumpLessOrEqual, wanted, m_values.operand(right), left};
    jumps.push_back(m_code.emit(at, jump));
}

} // namespace footlight::lingo
