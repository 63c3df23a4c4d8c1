#pragma once

#include "model/lingo/compiler/ExpressionCompiler.h"

namespace footlight::lingo {

/// Turns one handler's tree into bytecode: its variables and its control flow.
class HandlerCompiler {
public:
    HandlerCompiler(ScriptContext& context, Handler& handler);

    /// `inherited` are the locals of the handler that a snippet runs in.
    void compile(const HandlerTree& tree, const std::vector<Symbol>& inherited);

private:
    struct OpenLoop {
        Jumps exits;
        Jumps nexts;
        std::size_t tellsAround = 0;
    };

    void declareVariables(const HandlerTree& tree, const std::vector<Symbol>& inherited);
    void declareAssigned(const Block& block);
    void noteArgumentUse(const Expression* expression);
    void block(const Block& statements);
    void statement(const Statement& statement);
    void tell(const Statement& statement);
    void endTellsFrom(std::size_t outermost, Position at);
    void evaluate(const Expression& call);
    void branch(const Statement& statement);
    void choice(const Statement& statement);
    void whileLoop(const Statement& statement);
    void countingLoop(const Statement& statement);
    void eachLoop(const Statement& statement);
    Jumps loopBody(const Block& body);
    void leaveLoop(const Statement& statement);

    Emitter m_code;
    ExpressionCompiler m_values{m_code};
    bool m_usesArguments = false;
    std::vector<OpenLoop> m_loops;
};

} // namespace footlight::lingo
