#pragma once

#include <string>
#include <string_view>

/// Lingo's names for what a designer calls things.
namespace footlight::builder {

/// "my coins!" gives myCoins. Whatever the text, the result is one word of Lingo.
std::string identifierFrom(std::string_view text);
/// With g, "my coins!" gives gMyCoins.
std::string prefixedName(char prefix, std::string_view text);
/// The shortest text that `prefixedName` makes this name of: myCoins for gMyCoins.
std::string unprefixedName(std::string_view name);

/// Whether a variable of this name would be the score or the lives.
bool isKitVariable(std::string_view text);
/// Whether a handler of this name would be mistaken for something that Lingo or the phrases use.
bool isTakenHandlerName(std::string_view name);

} // namespace footlight::builder
