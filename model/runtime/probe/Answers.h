#pragma once

#include "model/lingo/vm/Value.h"
#include "model/movie/Span.h"

#include <functional>

/// Reading what a behavior's handlers answer.
namespace footlight::runtime {

class Prober;

/// The value that `ask` gets from the prober. None, with an error in the prober, if it fails or cannot be kept.
std::optional<Literal> literalFrom(Prober& prober, const std::function<std::optional<lingo::Value>()>& ask);
/// VOID unless it is a property list with that symbol for a key.
const Literal& optionOf(const Literal& list, std::string_view key);
/// Of a string or a symbol; otherwise empty.
std::string wordsOf(const Literal& value);
/// The entries of a property list that have symbols for keys.
std::vector<movie::Parameter> parametersIn(const Literal& list);

} // namespace footlight::runtime
