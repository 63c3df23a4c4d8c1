#include "model/base/Ink.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::inline base {

namespace {

constexpr InkName allInks[] = {
    {Ink::Copy, "copy", "Copy"},
    {Ink::Matte, "matte", "Matte"},
    {Ink::BackgroundTransparent, "backgroundTransparent", "Background Transparent"},
    {Ink::Multiply, "multiply", "Multiply"},
    {Ink::Screen, "screen", "Screen"},
    {Ink::Overlay, "overlay", "Overlay"},
    {Ink::Transparent, "transparent", "Transparent"},
    {Ink::Reverse, "reverse", "Reverse"},
    {Ink::Ghost, "ghost", "Ghost"},
    {Ink::NotCopy, "notCopy", "Not Copy"},
    {Ink::NotTransparent, "notTransparent", "Not Transparent"},
    {Ink::NotReverse, "notReverse", "Not Reverse"},
    {Ink::NotGhost, "notGhost", "Not Ghost"},
    {Ink::Mask, "mask", "Mask"},
    {Ink::Blend, "blend", "Blend"},
    {Ink::Darkest, "darkest", "Darkest"},
    {Ink::Lightest, "lightest", "Lightest"},
    {Ink::Add, "add", "Add"},
    {Ink::AddPin, "addPin", "Add Pin"},
    {Ink::Subtract, "subtract", "Subtract"},
    {Ink::SubtractPin, "subtractPin", "Subtract Pin"},
    {Ink::Lighten, "lighten", "Lighten"},
    {Ink::Darken, "darken", "Darken"},
};

constexpr std::uint8_t Color::* colorChannels[] = {&Color::red, &Color::green, &Color::blue};

} // namespace

std::span<const InkName> inkNames()
{
    return allInks;
}

std::optional<Ink> inkFromNumber(int number)
{
    for (const InkName& name : allInks) {
        if (static_cast<int>(name.ink) == number)
            return name.ink;
    }
    return std::nullopt;
}

std::optional<Ink> inkFromKey(std::string_view key)
{
    for (const InkName& name : allInks) {
        if (equalFolded(name.key, key))
            return name.ink;
    }
    return std::nullopt;
}

Color Tint::apply(Color color) const
{
    for (std::size_t index = 0; index < base.size(); ++index) {
        std::uint8_t& level = color.*colorChannels[index];
        level = static_cast<std::uint8_t>(std::clamp(base[index] + gain[index] * level / 255, 0, 255));
    }
    return color;
}

Tint InkStyle::tint() const
{
    Tint tint;
    if (ink == Ink::Mask || readsDestination(ink))
        return tint;
    for (std::size_t index = 0; index < tint.base.size(); ++index) {
        const int fore = foreground.*colorChannels[index];
        const int back = background.*colorChannels[index];
        const auto [base, gain] = ink == Ink::NotCopy   ? std::pair(255, -255)
                                  : ink == Ink::Darken  ? std::pair(fore, back)
                                  : ink == Ink::Lighten ? std::pair(255 - back + fore * back / 255, 255)
                                                        : std::pair(fore, back - fore);
        tint.base[index] = static_cast<std::int16_t>(base);
        tint.gain[index] = static_cast<std::int16_t>(gain);
    }
    return tint;
}

} // namespace footlight::inline base
