#pragma once

#include "model/base/Color.h"

#include <span>

namespace footlight::inline base {

/// How a sprite combines with what lies behind it. The numbers are Lingo's.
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

/// An ink with the two colors that it works with.
struct InkStyle {
    Ink ink = Ink::Copy;
    Color foreground = black;
    Color background = white;

    /// False when the result depends on the source alone, which can then be prepared once and drawn as it is.
    bool readsDestination() const;
    /// What the ink makes of one pixel, before opacity. Which pixels are left out is not its concern.
    Color apply(Color source, Color destination) const;
    bool operator==(const InkStyle&) const = default;
};

} // namespace footlight::inline base
