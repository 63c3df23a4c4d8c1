#pragma once

#include "model/lingo/vm/Value.h"

#include <span>
#include <string>

/// Values as text.
namespace footlight::lingo {

class Vm;

/// Adds what `string(value)` gives.
void appendText(Vm& vm, std::string& text, Value value);
/// What `put` shows: strings in quotes, symbols with their `#`.
std::string literalText(Vm& vm, Value value);
/// The `&` operator, over any number of pieces.
Value join(Vm& vm, std::span<const Value> pieces);

/// A short phrase for an error message, such as `the string "abc"` or `a list`.
std::string describe(Vm& vm, Value value);
std::string capitalized(std::string phrase);
/// The name that `ilk` gives the type.
std::string_view ilkName(Vm& vm, Type type);

} // namespace footlight::lingo
