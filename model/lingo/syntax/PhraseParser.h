#pragma once

#include "model/lingo/syntax/ExpressionParser.h"

namespace footlight::lingo {

/// Reads the phrases of verbose Lingo, each from its first word on.
class PhraseParser {
public:
    PhraseParser(TokenCursor& tokens, ExpressionParser& parser);

    /// `the locH of sprite 3`.
    const Expression* the();
    /// `word 2 of s`. Null, with nothing taken, when the word turns out to be a variable or a handler.
    const Expression* chunk(ChunkUnit unit);
    /// `sprite 3`, or `member "a" of castLib 2`.
    const Expression* reference();
    /// `new script("Ball", 3)`, which is `script("Ball").new(3)`.
    const Expression* creation();

private:
    using Parts = ExpressionParser::Parts;

    const Expression* chunkAfterUnit(Position at, ChunkUnit unit);
    const Expression* referenceOperand();
    const Expression* theNumberOf(Position at);
    const Expression* ofText(Expression::Kind kind, Position at, ChunkUnit unit);
    bool atOf() const;

    TokenCursor& m_tokens;
    ExpressionParser& m_parser;
};

} // namespace footlight::lingo
