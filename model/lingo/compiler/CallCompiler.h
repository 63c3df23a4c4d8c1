#pragma once

#include "model/lingo/compiler/ExpressionCompiler.h"

namespace footlight::lingo {

/// Compiles calls of handlers, methods and built-ins.
class CallCompiler {
public:
    explicit CallCompiler(Emitter& code)
        : m_code(code)
    {
    }

    /// Gives whether the result could be worth keeping as `the result`.
    bool invocation(Register result, const Expression& call);

private:
    bool plainInvocation(Register result, const Expression& call);
    const Handler* ownHandler(Symbol name) const;
    std::optional<Opcode> intrinsicFor(const Expression& call) const;

    Emitter& m_code;
    ExpressionCompiler m_values{m_code};
};

} // namespace footlight::lingo
