#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace footlight::lingo {

/// Part of a text, in bytes.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    /// A caret at either end touches it.
    bool touches(std::size_t offset) const { return offset >= begin && offset <= end; }
    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextRange&) const = default;
};

/// A token or a comment, as an editor sees it.
struct Piece {
    enum class Kind { Name, Keyword, Constant, HandlerName, Number, String, Symbol, Punctuation, Comment, Invalid };

    Kind kind = Kind::Name;
    TextRange range;
    std::string key; ///< As in Token.

    bool isWord() const { return kind <= Kind::HandlerName; }
};

/// What a continuation mark carries on to the next line.
enum class Carry { Nothing, Statement, String, Comment };

struct LinePieces {
    std::vector<Piece> pieces;
    Carry carry = Carry::Nothing;
};

/// Reads one line with the compiler's lexer. A string that lacks its closing quote is still a string.
LinePieces piecesOf(std::string_view line, Carry before = Carry::Nothing);

} // namespace footlight::lingo
