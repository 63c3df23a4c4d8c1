#pragma once

#include <cstdint>
#include <utility> // For <compare>, which moc cannot parse when it comes first.

namespace footlight::inline base {

/// The identity of something in a movie. It survives moves and renames, and is never saved. Zero means "none".
template <typename Tag>
struct Id {
    std::uint32_t value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

using MemberId = Id<struct MemberTag>;
using SpanId = Id<struct SpanTag>;

/// Stands for a sprite that a parameter named, and that had been deleted when the movie was saved.
inline constexpr SpanId lostSpan{UINT32_MAX};

/// Where a member lies, as scripts and files name it. Both numbers count from 1.
struct Slot {
    int cast = 1;
    int number = 0;

    auto operator<=>(const Slot&) const = default;
};

/// A column of the score, from 1.
using Frame = int;

/// A row of the score. Sprite channels count from 1, and higher ones draw in front.
using Channel = int;

/// The effects channels, from the top of the score down.
inline constexpr int soundRows = 8;
inline constexpr Channel tempoChannel = -soundRows - 2;
inline constexpr Channel transitionChannel = -soundRows - 1;
inline constexpr Channel sound1Channel = -soundRows;
inline constexpr Channel sound2Channel = sound1Channel + 1;
inline constexpr Channel scriptChannel = 0;
inline constexpr Channel topChannel = tempoChannel;

constexpr bool isSpriteChannel(Channel channel)
{
    return channel > scriptChannel;
}

constexpr bool isSoundChannel(Channel channel)
{
    return channel >= sound1Channel && channel < scriptChannel;
}

} // namespace footlight::inline base
