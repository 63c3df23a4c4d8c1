#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

namespace {

std::uint8_t toLevel(Vm& vm, Value value)
{
    return static_cast<std::uint8_t>(std::clamp(toInteger(vm, value), 0, 255));
}

Value rgbColor(Vm& vm, Arguments in)
{
    if (in.size() < 3)
        return vm.heap().color(toColor(vm, in[0]));
    return vm.heap().color({toLevel(vm, in[0]), toLevel(vm, in[1]), toLevel(vm, in[2])});
}

Value indexedColor(Vm& vm, Arguments in)
{
    const int index = toLevel(vm, in[0]);
    return vm.heap().color(Color::fromPaletteIndex(index, vm.environment().palette()), index);
}

Value anyColor(Vm& vm, Arguments in)
{
    const Arguments parts = in.from(in[0].isSymbol() ? 1 : 0);
    return parts.size() == 1 && parts[0].isNumber() ? indexedColor(vm, parts) : rgbColor(vm, parts);
}

Value hexString(Vm& vm, Arguments in)
{
    std::string hex = toColor(vm, in[0]).hex();
    std::ranges::transform(hex, hex.begin(),
                           [](char digit) { return digit >= 'a' ? static_cast<char>(digit - 'a' + 'A') : digit; });
    return vm.string(hex);
}

void setPaletteIndex(Vm& vm, ColorObject& color, int index)
{
    color.color = Color::fromPaletteIndex(index, vm.environment().palette());
    color.paletteIndex = index;
}

template <std::uint8_t Color::* Part>
constexpr Property colorPart(std::string_view name)
{
    return {name, "From 0 to 255.", [](Vm&, Value self) { return Value::integer(self.as<ColorObject>()->color.*Part); },
            [](Vm& vm, Value self, Value to) {
                self.as<ColorObject>()->color.*Part = toLevel(vm, to);
                self.as<ColorObject>()->paletteIndex = -1;
            }};
}

constexpr Builtin colorFunctions[] = {
    {"rgb", "red, [green, blue]", "A color from three levels, or from a string such as \"#FF8000\".", rgbColor},
    {"paletteIndex", "index", "A color of the movie's palette: 0 is white and 255 black.", indexedColor},
    {"color", "red, [green, blue]",
     "The same as `rgb`, or with one number `paletteIndex`. #rgb or #paletteIndex may come first.", anyColor},
    {"hexString", "color", "The color as a string such as \"#FF8000\".", hexString},
};

constexpr Property colorParts[] = {
    colorPart<&Color::red>("red"),
    colorPart<&Color::green>("green"),
    colorPart<&Color::blue>("blue"),
    {"paletteIndex", "The nearest entry of the palette.",
     [](Vm& vm, Value self) {
         return Value::integer(self.as<ColorObject>()->color.nearestPaletteIndex(vm.environment().palette()));
     },
     [](Vm& vm, Value self, Value to) { setPaletteIndex(vm, *self.as<ColorObject>(), toLevel(vm, to)); }},
    {"colorType", "#rgb or #paletteIndex.",
     [](Vm& vm, Value self) { return vm.symbol(self.as<ColorObject>()->paletteIndex < 0 ? "rgb" : "paletteIndex"); },
     [](Vm& vm, Value self, Value to) {
         auto& color = *self.as<ColorObject>();
         if (to == vm.symbol("rgb"))
             color.paletteIndex = -1;
         else
             setPaletteIndex(vm, color, color.color.nearestPaletteIndex(vm.environment().palette()));
     }},
};

} // namespace

void addColorBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Colors", Type::Void, colorFunctions});
    vocabulary.add(Topic{"A color", Type::Color, {}, colorParts});
}

} // namespace footlight::lingo
