#pragma once

#include "model/base/Color.h"

#include <array>
#include <span>

namespace footlight::inline base {

/// How a sprite combines with what lies behind it. The numbers are Lingo's; Director's end at Darken.
enum class Ink {
    Copy = 0,
    Transparent = 1,
    Reverse = 2,
    Ghost = 3,
    NotCopy = 4,
    NotTransparent = 5,
    NotReverse = 6,
    NotGhost = 7,
    Matte = 8,
    Mask = 9,
    Blend = 32,
    AddPin = 33,
    Add = 34,
    SubtractPin = 35,
    BackgroundTransparent = 36,
    Lightest = 37,
    Subtract = 38,
    Darkest = 39,
    Lighten = 40,
    Darken = 41,
    Multiply = 42,
    Screen = 43,
    Overlay = 44,
};

struct InkName {
    Ink ink;
    std::string_view key; ///< In files, and as a Lingo symbol.
    std::string_view label;
};

/// Every ink, in menu order.
std::span<const InkName> inkNames();
std::optional<Ink> inkFromNumber(int number);
std::optional<Ink> inkFromKey(std::string_view key);

/// False for the inks that only recolor a picture, or leave parts of it out.
constexpr bool readsDestination(Ink ink)
{
    return ink != Ink::Copy && ink != Ink::Matte && ink != Ink::Blend && ink != Ink::BackgroundTransparent
           && ink != Ink::Mask && ink != Ink::NotCopy && ink != Ink::Darken && ink != Ink::Lighten;
}

/// A recoloring: each of red, green and blue becomes `base + gain * level / 255`, kept from 0 to 255.
struct Tint {
    std::array<std::int16_t, 3> base{};
    std::array<std::int16_t, 3> gain{255, 255, 255};

    /// Makes every color this one.
    static Tint solid(Color color) { return {{color.red, color.green, color.blue}, {}}; }

    bool changesColors() const { return (base[0] | base[1] | base[2]) != 0 || gain[0] + gain[1] + gain[2] != 3 * 255; }
    Color apply(Color color) const;
    bool operator==(const Tint&) const = default;
};

/// An ink with the two colors that it works with.
struct InkStyle {
    Ink ink = Ink::Copy;
    Color foreground = black;
    Color background = white;

    /// What it does to a picture's colors before they meet the stage.
    Tint tint() const;
    bool operator==(const InkStyle&) const = default;
};

} // namespace footlight::inline base
