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
/// The same, but more may follow. What was matched is removed.
bool takePattern(std::string_view pattern, Tokens& tokens, const std::function<bool(char, Tokens&)>& take);
/// For a pattern without gaps.
bool matchPattern(std::string_view pattern, Tokens tokens);

/// Takes a constant that suits the property from the front. Lines of a string end in LF.
std::optional<Literal> takeConstant(Tokens& tokens, const PropertySpec& spec);
std::optional<std::string> takeString(Tokens& tokens);

/// Leaves the tokens alone unless they start with this Lingo.
bool takeLingo(Tokens& tokens, std::string_view text);

inline constexpr std::string_view requiredOption = ", #required: TRUE";
/// The handler that a rule with a wait is in, since a wait holds up the whole of a handler. {r} is its number.
inline constexpr std::string_view sleeperName = "carryOutRule{r}";
inline constexpr std::string_view sleeperCall = "if not isAsleep(me, #{0}) then me.{0}()";

/// A line of getPropertyDescriptionList, with gaps for the property {p}, its label {l}, its default {d},
/// perhaps `requiredOption` {q}, and any further options {x}.
std::string settingPattern(const PropertySpec& spec);

} // namespace footlight::builder
