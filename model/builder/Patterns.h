#pragma once

#include "model/builder/Rules.h"
#include "model/lingo/syntax/Lexer.h"

#include <functional>

/// Lingo with gaps in it, such as `beep({0})`, which is filled in to write a script and matched to read one.
namespace footlight::builder {

using Tokens = std::span<const lingo::Token>;

/// What a gap is filled with, given the character between its braces.
std::string fillPattern(std::string_view pattern, const std::function<std::string(char)>& fill);

/// Whether the tokens are just the pattern's. At each gap, `take` removes what fills it from the front, or refuses.
bool matchPattern(std::string_view pattern, Tokens tokens, const std::function<bool(char, Tokens&)>& take);
/// The same for a pattern without gaps.
bool matchPattern(std::string_view pattern, Tokens tokens);

/// Takes a constant that suits the property from the front. Lines of a string end in LF.
std::optional<Literal> takeConstant(Tokens& tokens, const PropertySpec& spec);
std::optional<std::string> takeString(Tokens& tokens);

/// A line of getPropertyDescriptionList, with gaps for the property {p}, its label {l}, its default {d}
/// and any further options {x}.
std::string settingPattern(const PropertySpec& spec);

} // namespace footlight::builder
