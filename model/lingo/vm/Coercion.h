#pragma once

#include "model/base/Color.h"
#include "model/base/Geometry.h"
#include "model/lingo/vm/Objects.h"

/// Values as the types that C++ wants. Each `to…` throws ScriptError for a value that cannot be one.
namespace footlight::lingo {

class Vm;

/// An integer or a float, if the whole text is one. Blanks around it are allowed.
std::optional<Value> parseNumber(std::string_view text);
/// The same for its first word, as in "14 apples".
std::optional<Value> parseFirstWord(std::string_view text);
/// To the nearest, halves away from zero, and held within the range of integers.
int roundToInteger(double number);

/// An integer or a float. VOID is 0, a numeric string is a float, and a blank string is 0.0.
Value toNumber(Vm& vm, Value value);
int toIntegerSlowly(Vm& vm, Value value);
inline int toInteger(Vm& vm, Value value)
{
    return value.isInteger() ? value.asInteger() : toIntegerSlowly(vm, value);
}
inline double toFloat(Vm& vm, Value value)
{
    return value.isNumber() ? value.asNumber() : toNumber(vm, value).asNumber();
}

bool isTrueSlowly(Value value);
inline bool isTrue(Value value)
{
    return value.isInteger() ? value.asInteger() != 0 : isTrueSlowly(value);
}

/// The string itself, or what `string(value)` gives.
const String& toString(Vm& vm, Value value);
/// The same, but a host's value that has text, such as a field, gives that.
const String& textOf(Vm& vm, Value value);

/// A point, or a list of two numbers.
Point toPoint(Vm& vm, Value value);
/// A rect, or a list of four numbers. It is not normalised.
Rect toRect(Vm& vm, Value value);
/// A color, a palette index or a hexadecimal string.
Color toColor(Vm& vm, Value value);
Value fromPoint(Vm& vm, Point point);
Value fromRect(Vm& vm, const Rect& rect);

[[noreturn]] void failExpected(Vm& vm, std::string_view expected, Value got);

} // namespace footlight::lingo
