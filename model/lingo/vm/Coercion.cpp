#include "model/lingo/vm/Coercion.h"

#include "model/base/Decimals.h"
#include "model/base/Translation.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/StandIn.h"
#include "model/lingo/vm/Vm.h"

#include <charconv>
#include <cmath>

namespace footlight::lingo {

namespace {

constexpr std::string_view blanks = " \t\r\n";

template <std::size_t Count>
std::array<int, Count> toCoordinates(Vm& vm, Value value, std::string_view expected)
{
    if (!value.isSequence() || value.asList()->size != Count)
        failExpected(vm, expected, value);
    std::array<int, Count> parts{};
    for (std::size_t index = 0; index < Count; ++index) {
        const Value part = value.asList()->items[index];
        parts[index] = part.isInteger() ? std::clamp(part.asInteger(), -maxCoordinate, maxCoordinate)
                                        : toCoordinate(toFloat(vm, part));
    }
    return parts;
}

} // namespace

void failExpected(Vm& vm, std::string_view expected, Value got)
{
    throw ScriptError(translated("Expected %1, but got %2.", expected, describe(vm, got)));
}

std::optional<Value> parseNumber(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    int integer = 0;
    const char* last = std::to_address(text.end());
    if (const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, integer);
        error == std::errc() && end == last)
        return Value::integer(integer);
    const std::optional<double> real = parseDecimal(text);
    return real ? std::optional(Value::real(*real)) : std::nullopt;
}

std::optional<Value> parseFirstWord(std::string_view text)
{
    return parseNumber(text.substr(0, text.find_first_of(blanks, text.find_first_not_of(blanks))));
}

int roundToInteger(double number)
{
    if (!(std::abs(number) < 2147483647.0))
        return std::isnan(number) ? 0 : number > 0 ? 2147483647 : -2147483647 - 1;
    const int whole = static_cast<int>(number);
    const double fraction = number - whole;
    return whole + (fraction >= 0.5 ? 1 : 0) - (fraction <= -0.5 ? 1 : 0);
}

Value toNumber(Vm& vm, Value value)
{
    if (value.isNumber())
        return value;
    if (value.isVoid())
        return Value::integer(0);
    if (value.isString()) {
        if (const std::optional<Value> number = parseNumber(value.asString()->view()))
            return Value::real(number->asNumber());
        if (value.asString()->view().find_first_not_of(blanks) == std::string_view::npos)
            return Value::real(0);
    }
    const HostType* host = vm.vocabulary().hostType(value.type());
    if (!host || !host->number)
        failExpected(vm, translated("a number"), value);
    return Value::integer(host->number(value));
}

int toIntegerSlowly(Vm& vm, Value value)
{
    return roundToInteger(toFloat(vm, value));
}

bool isTrueSlowly(Value value)
{
    if (value.isString()) {
        const std::optional<Value> number = parseNumber(value.asString()->view());
        return number ? number->asNumber() != 0 : value.asString()->size > 0;
    }
    return value.isNumber() ? value.asNumber() != 0 : !value.isVoid() && value != standIn;
}

const String& toString(Vm& vm, Value value)
{
    if (value.isString())
        return *value.asString();
    std::string text;
    appendText(vm, text, value);
    return *vm.string(text).asString();
}

const String& textOf(Vm& vm, Value value)
{
    if (value.isString())
        return *value.asString();
    const HostType* host = vm.vocabulary().hostType(value.type());
    return toString(vm, host && host->text ? host->text(vm, value) : value);
}

Point toPoint(Vm& vm, Value value)
{
    const auto parts = toCoordinates<2>(vm, value, "a point");
    return {parts[0], parts[1]};
}

Rect toRect(Vm& vm, Value value)
{
    const auto parts = toCoordinates<4>(vm, value, "a rect");
    return {parts[0], parts[1], parts[2], parts[3]};
}

Color toColor(Vm& vm, Value value)
{
    if (value.type() == Type::Color)
        return value.as<ColorObject>()->color;
    if (value.isNumber())
        return Color::fromPaletteIndex(toInteger(vm, value), vm.environment().palette());
    if (const std::optional<Color> color = value.isString() ? Color::fromHex(value.asString()->view()) : std::nullopt)
        return *color;
    failExpected(vm, translated("a color such as rgb(255, 0, 0)"), value);
}

Value fromPoint(Vm& vm, Point point)
{
    return vm.heap().point(Value::integer(point.x), Value::integer(point.y));
}

Value fromRect(Vm& vm, const Rect& rect)
{
    const std::array parts{Value::integer(rect.left), Value::integer(rect.top), Value::integer(rect.right),
                           Value::integer(rect.bottom)};
    return Value::object(vm.heap().list(parts, Type::Rect));
}

} // namespace footlight::lingo
