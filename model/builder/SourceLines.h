#pragma once

#include "model/lingo/syntax/Lexer.h"

#include <optional>
#include <set>
#include <span>

/// A script as lines, which unlike its syntax tree keep comments and spelling.
namespace footlight::builder {

/// One line, with any that continue it.
struct SourceLine {
    int number = 0;
    std::string text;
    std::vector<lingo::Token> tokens; ///< Without those that end the line.
    bool hasComment = false;

    bool isBlank() const { return tokens.empty() && !hasComment; }
    /// The token's key, or nothing past the end.
    std::string_view key(std::size_t index) const
    {
        return index < tokens.size() ? std::string_view(tokens[index].key) : "";
    }
    std::string_view trimmed() const;
};

using Lines = std::span<const SourceLine>;
/// In lower case.
using Words = std::set<std::string>;

/// Any line ends will do.
std::vector<SourceLine> sourceLines(std::string_view source);
/// Whole statements, and comments on lines of their own. None if the lines do not divide so.
std::optional<std::vector<Lines>> statementsIn(Lines lines);
/// Without the first line's indentation, or a line end after the last.
std::string textOf(Lines lines);
/// Puts blanks before each line that is not empty, and ends the last.
std::string indented(std::string_view text, std::size_t depth);
/// Whether they differ only in blanks, blank lines and letter case.
bool isSameLingo(std::string_view first, std::string_view second);
/// Those outside strings and comments.
Words wordsIn(std::string_view source);

} // namespace footlight::builder
