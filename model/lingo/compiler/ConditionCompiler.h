#pragma once

#include "model/lingo/compiler/ExpressionCompiler.h"

namespace footlight::lingo {

/// Turns conditions into jumps.
class ConditionCompiler {
public:
    explicit ConditionCompiler(Emitter& code)
        : m_code(code)
    {
    }

    void jumpWhen(bool truth, const Expression& condition, Jumps& jumps);
    void jumpOnComparison(bool truth, Position at, Operator op, Register left, const Expression& right, Jumps& jumps);

private:
    /// For each comparison or other test in a condition, the instruction that jumps if it is true.
    using Tests = std::unordered_map<const Expression*, Instruction>;

    bool isHarmless(const Expression& expression) const;
    bool callsNothing(const Expression& expression) const;
    Instruction comparison(Operator op, Register left, const Expression& right);
    void prepare(const Expression& condition, Tests& tests);
    void jumpOnPrepared(bool truth, const Expression& condition, const Tests& tests, Jumps& jumps);

    Emitter& m_code;
    ExpressionCompiler m_values{m_code};
};

} // namespace footlight::lingo
