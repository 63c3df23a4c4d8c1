#include "model/base/Ink.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::inline base {

namespace {

constexpr InkName allInks[] = {
    {Ink::Copy, "copy", "Copy"},
    {Ink::Matte, "matte", "Matte"},
    {Ink::BackgroundTransparent, "backgroundTransparent", "Background Transparent"},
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

/// One color channel. The caller keeps the low eight bits, which makes Add and Subtract wrap.
int inkChannel(Ink ink, int source, int destination, int fore, int back)
{
    switch (ink) {
    case Ink::Copy:
    case Ink::Matte:
    case Ink::Blend:
    case Ink::BackgroundTransparent:
        return fore + (back - fore) * source / 255;
    case Ink::Mask:
        return source;
    case Ink::Transparent:
        return source & destination;
    case Ink::Reverse:
        return destination ^ ~source;
    case Ink::Ghost:
        return destination | ~source;
    case Ink::NotCopy:
        return ~source;
    case Ink::NotTransparent:
        return ~source & destination;
    case Ink::NotReverse:
        return destination ^ source;
    case Ink::NotGhost:
        return destination | source;
    case Ink::AddPin:
        return std::min(destination + source, 255);
    case Ink::Add:
        return destination + source;
    case Ink::SubtractPin:
        return std::max(destination - source, 0);
    case Ink::Subtract:
        return destination - source;
    case Ink::Lightest:
        return std::max(source, destination);
    case Ink::Darkest:
        return std::min(source, destination);
    case Ink::Darken:
        return std::min(source * back / 255 + fore, 255);
    case Ink::Lighten:
        return std::min(source + (255 - back) + fore * back / 255, 255);
    }
    return source;
}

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

bool InkStyle::readsDestination() const
{
    switch (ink) {
    case Ink::Copy:
    case Ink::Matte:
    case Ink::Blend:
    case Ink::BackgroundTransparent:
    case Ink::Mask:
    case Ink::NotCopy:
    case Ink::Darken:
    case Ink::Lighten:
        return false;
    default:
        return true;
    }
}

Color InkStyle::apply(Color source, Color destination) const
{
    const auto part = [&](std::uint8_t Color::* channel) {
        return static_cast<std::uint8_t>(
            inkChannel(ink, source.*channel, destination.*channel, foreground.*channel, background.*channel));
    };
    return {part(&Color::red), part(&Color::green), part(&Color::blue)};
}

} // namespace footlight::inline base
