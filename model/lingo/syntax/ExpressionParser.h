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
    /// Expressions between commas, from an opening parenthesis to its match.
    Parts argumentList();
    /// Whether the token could begin the operand of a word like `member`, rather than follow a variable of that name.
    bool atOperand(std::size_t ahead = 0) const;

    Expression* make(Expression::Kind kind, Position at, std::string text = {}, Parts parts = {});

private:
    const Expression* binary(int level);
    const Expression* joined();
    const Expression* postfix();
    const Expression* primary();
    const Expression* list();
    const Expression* word();
    const Expression* chunk(ChunkUnit unit);
    const Expression* chunkAfterUnit(Position at, ChunkUnit unit);
    const Expression* reference();
    const Expression* referenceOperand();
    const Expression* creation();
    const Expression* function(const Token& name, Parts arguments);
    const Expression* the();
    const Expression* theNumberOf(Position at);
    const Expression* ofText(Expression::Kind kind, Position at, ChunkUnit unit);
    bool atOf() const;

    TokenCursor& m_tokens;
    ScriptTree& m_tree;
};

} // namespace footlight::lingo
