#pragma once

#include "model/lingo/syntax/Lexer.h"

#include <initializer_list>

namespace footlight::lingo {

/// Thrown by the parsers, and caught where they can go on with the next line.
struct SyntaxError {
    std::string message;
    Position at;
};

/// A place in a script's tokens, which can be saved and gone back to.
class TokenCursor {
public:
    /// Counts one level of nesting while it lives.
    class Level {
    public:
        explicit Level(TokenCursor& cursor);
        ~Level() { --m_cursor.m_nesting; }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;

    private:
        TokenCursor& m_cursor;
    };

    explicit TokenCursor(std::string_view source);

    const Token& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_index + ahead, m_tokens.size() - 1)]; }
    /// Whether the token is this mark or this word, given in lower case.
    bool at(std::string_view key, std::size_t ahead = 0) const { return peek(ahead).key == key; }
    bool at(Token::Kind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
    bool atAny(std::initializer_list<std::string_view> keys, std::size_t ahead = 0) const;
    bool atLineEnd(std::size_t ahead = 0) const
    {
        return at(Token::Kind::LineEnd, ahead) || at(Token::Kind::End, ahead);
    }
    /// At the end of the line, or of the statement in a one-line `if`.
    bool atStatementEnd(std::size_t ahead = 0) const;
    /// Whether an opening parenthesis comes next whose match ends the statement.
    bool atWholeArgumentList(std::size_t ahead = 0) const;
    /// Whether the rest of the line has this mark outside brackets.
    bool lineHas(std::string_view mark) const;

    const Token& take();
    bool accept(std::string_view key);
    void expect(std::string_view key, std::string_view context);
    const Token& expectWord(std::string_view what);
    void skipBlankLines();
    /// Goes to the end of the line, and gives the source that was passed.
    std::string_view skipRestOfLine();

    std::size_t index() const { return m_index; }
    void moveTo(std::size_t index) { m_index = index; }
    /// Whether the parsers have gone back so often that the source must be hostile. They then stop trying alternatives.
    bool isWornOut() const { return m_taken > 40 * m_tokens.size() + 10'000; }

    /// "Expected `what`, but found …", at the next token.
    [[noreturn]] void failExpecting(std::string_view what) const;

private:
    std::string_view m_source;
    std::vector<Token> m_tokens;
    std::size_t m_index = 0;
    std::size_t m_taken = 0;
    int m_nesting = 0;
};

} // namespace footlight::lingo
