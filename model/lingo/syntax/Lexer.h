#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace footlight::lingo {

/// Both count from 1; the column is in characters.
struct Position {
    int line = 1;
    int column = 1;
};

struct Token {
    enum class Kind {
        Word, ///< A name or a keyword: no word is reserved.
        Integer,
        Float,
        String,
        Symbol,
        Punctuation,
        LineEnd,
        End,
        Invalid, ///< `text` says what is wrong.
    };

    Kind kind = Kind::End;
    /// A word or mark as written, a string without its quotes, or a symbol without its `#`.
    std::string text;
    /// A word in lower case, or a mark. Empty for other kinds, so that it can be compared with any keyword.
    std::string key;
    double number = 0;
    Position at;
    std::uint32_t offset = 0; ///< In bytes.
    bool followsBlank = false;
};

/// Splits UTF-8 source into tokens, leaving out comments and joining continued lines. The last two are LineEnd and End.
std::vector<Token> tokenize(std::string_view source);

} // namespace footlight::lingo
