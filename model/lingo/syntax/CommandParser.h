#pragma once

#include "model/lingo/syntax/ExpressionParser.h"

namespace footlight::lingo {

/// Reads the statements that hold no others: assignments, calls, and commands with a grammar of their own.
class CommandParser {
public:
    CommandParser(TokenCursor& tokens, ExpressionParser& expressions);

    /// May throw SyntaxError.
    Statement command();

private:
    using Parts = ExpressionParser::Parts;

    std::optional<Statement> keywordCommand();
    std::optional<Statement> assignmentOrMethod();
    Statement call();
    Statement set();
    Statement put();
    Statement remove();
    Statement leave();
    Statement navigate();
    Statement when();
    Parts arguments();
    const Expression* target();
    Statement evaluate(Expression::Kind kind, Position at, std::string name, Parts parts);

    TokenCursor& m_tokens;
    ExpressionParser& m_expressions;
};

} // namespace footlight::lingo
