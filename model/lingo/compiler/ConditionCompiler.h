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
    bool isHarmless(const Expression& expression) const;

    Emitter& m_code;
    ExpressionCompiler m_values{m_code};
};

} // namespace footlight::lingo
