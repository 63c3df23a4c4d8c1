#pragma once

#include "model/lingo/syntax/TokenCursor.h"
#include "model/lingo/syntax/Tree.h"

namespace footlight::lingo {

/// Reads expressions into a tree's storage. Every reading function may throw SyntaxError.
class ExpressionParser {
public:
    using Parts = std::vector<const Expression*>;

    ExpressionParser(TokenCursor& tokens, ScriptTree& tree);

    const Expression* expression();
    /// What a prefix such as `sprite` or `not` applies to: everything that binds tighter than `*`.
    const Expression* operand();
    /// A literal, a name, a call, a phrase or something in brackets, without the dots and indices that may follow.
    const Expression* primary();
    /// Expressions between commas, from an opening parenthesis to its match.
    Parts argumentList();
    /// Whether the token could begin the operand of a word like `member`, rather than follow a variable of that name.
    bool atOperand(std::size_t ahead = 0) const;

    Expression* make(Expression::Kind kind, Position at, std::string text = {}, Parts parts = {});
    const Expression* function(const Token& name, Parts arguments);

private:
    const Expression* binary(int level);
    const Expression* joined();
    const Expression* postfix();
    const Expression* list();
    const Expression* word();

    TokenCursor& m_tokens;
    ScriptTree& m_tree;
};

} // namespace footlight::lingo
