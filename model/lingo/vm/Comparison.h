#pragma once

#include "model/lingo/vm/Value.h"

#include <string_view>

namespace footlight::lingo {

class Vm;

/// Lingo's `=`, `<` and `<=`. Text ignores case. Values that have no order are neither less nor greater.
bool equals(Vm& vm, Value left, Value right);
bool isLess(Vm& vm, Value left, Value right);
bool isLessOrEqual(Vm& vm, Value left, Value right);

/// How the keys of a property list match: strings must agree in case, and a number is not its numeral.
bool isSameKey(Vm& vm, Value left, Value right);
/// How `getPos` and its kin match: as keys do, but a number also matches its numeral.
bool isSameItem(Vm& vm, Value left, Value right);
/// The order of `sort`, in which any two values can be compared: numbers, then text, then the rest.
bool sortsBefore(Vm& vm, Value left, Value right);

/// The byte at which `needle` first occurs, ignoring case, or npos.
std::size_t findFolded(std::string_view text, std::string_view needle);

} // namespace footlight::lingo
