#pragma once

#include "model/lingo/syntax/Lexer.h"

#include <span>

namespace footlight::lingo {

/// The tokens of a line and of the lines that continue it.
struct TokenLine {
    std::span<const Token> tokens;
    int firstLine = 1;
    int lastLine = 1;

    /// Empty past the end.
    std::string_view key(std::size_t index) const
    {
        return index < tokens.size() ? std::string_view(tokens[index].key) : std::string_view();
    }
    bool isWord(std::size_t index) const { return index < tokens.size() && tokens[index].kind == Token::Kind::Word; }
    /// The number of tokens when there is none.
    std::size_t find(std::string_view wanted, std::size_t from) const
    {
        while (from < tokens.size() && key(from) != wanted)
            ++from;
        return from;
    }
    bool namesBlock(std::size_t index) const
    {
        return key(index) == "if" || key(index) == "repeat" || key(index) == "case" || key(index) == "tell";
    }
    /// Director 3's words may name a handler too, so they count only in the margin.
    bool opensWithOldWord(std::string_view word) const
    {
        return key(0) == word && isWord(1) && tokens[0].at.column == 1;
    }
    bool startsFactory() const { return opensWithOldWord("factory") && tokens.size() == 2; }
    bool startsHandler() const
    {
        return (key(0) == "on" && isWord(1)) || opensWithOldWord("method") || opensWithOldWord("macro");
    }
    bool endsHandler() const { return key(0) == "end" && (tokens.size() == 1 || isWord(1)) && !namesBlock(1); }
};

/// Blank lines too. They point into `tokens`.
inline std::vector<TokenLine> linesOf(std::span<const Token> tokens)
{
    std::vector<TokenLine> lines;
    std::size_t start = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].kind != Token::Kind::LineEnd)
            continue;
        lines.push_back({tokens.subspan(start, index - start), lines.empty() ? 1 : lines.back().lastLine + 1,
                         tokens[index].at.line});
        start = index + 1;
    }
    return lines;
}

} // namespace footlight::lingo
