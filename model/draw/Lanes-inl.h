// Vectors of pixels. Highway compiles this once for each set of instructions, so its guard is one that toggles.
#if defined(FOOTLIGHT_DRAW_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTLIGHT_DRAW_LANES
#undef FOOTLIGHT_DRAW_LANES
#else
#define FOOTLIGHT_DRAW_LANES
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace footlight::draw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<std::uint32_t> asPixels;
inline constexpr hn::ScalableTag<std::int32_t> asInts;
inline constexpr hn::ScalableTag<float> asFloats;
inline constexpr hn::ScalableTag<std::int16_t> asLevels;
inline constexpr hn::ScalableTag<std::uint16_t> asWords;
inline constexpr hn::ScalableTag<std::uint8_t> asBytes;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(asPixels));

using PixelLanes = hn::Vec<decltype(asPixels)>;
using IntLanes = hn::Vec<decltype(asInts)>;
using FloatLanes = hn::Vec<decltype(asFloats)>;
using WordLanes = hn::Vec<decltype(asWords)>;
/// Two 16-bit numbers for each pixel: levels from 0 to 255, or weights from 0 to 32767 for a whole.
using LevelLanes = hn::Vec<decltype(asLevels)>;

/// Pixels with room to calculate in.
struct Channels {
    LevelLanes blueRed;
    LevelLanes greenAlpha;
};

HWY_INLINE Channels split(PixelLanes pixels)
{
    const WordLanes words = BitCast(asWords, pixels);
    return {BitCast(asLevels, And(words, Set(asWords, 0xff))), BitCast(asLevels, hn::ShiftRight<8>(words))};
}

HWY_INLINE PixelLanes joined(Channels channels)
{
    return BitCast(asPixels, Or(channels.blueRed, hn::ShiftLeft<8>(channels.greenAlpha)));
}

/// Each pixel's bytes in another order. `Order` has the place of each, with 0x80 for a byte that is to be zero.
template <std::uint32_t Order>
HWY_INLINE WordLanes shuffled(PixelLanes pixels)
{
    alignas(16) static constexpr std::uint32_t places[]
        = {Order, Order + 0x04040404, Order + 0x08080808, Order + 0x0c0c0c0c};
    const auto bytes = BitCast(asBytes, pixels);
    const auto order = BitCast(asBytes, LoadDup128(asPixels, places));
    if constexpr ((Order & 0x80808080) == 0)
        return BitCast(asWords, TableLookupBytes(bytes, order));
    else
        return BitCast(asWords, TableLookupBytesOr0(bytes, order));
}

HWY_INLINE FloatLanes levelsAt(PixelLanes pixels, int shift)
{
    return ConvertTo(asFloats, BitCast(asInts, And(ShiftRightSame(pixels, shift), Set(asPixels, 0xff))));
}

constexpr std::int16_t weightOfLevel(int level)
{
    return static_cast<std::int16_t>(level * 257 / 2);
}

HWY_INLINE LevelLanes alphaWeights(PixelLanes pixels)
{
    return BitCast(asLevels, hn::ShiftRight<1>(shuffled<0x03030303>(pixels)));
}

HWY_INLINE Channels scaled(Channels channels, LevelLanes weights)
{
    return {MulFixedPoint15(channels.blueRed, weights), MulFixedPoint15(channels.greenAlpha, weights)};
}

HWY_INLINE Channels mixed(Channels from, Channels to, LevelLanes weights)
{
    return {Add(from.blueRed, MulFixedPoint15(Sub(to.blueRed, from.blueRed), weights)),
            Add(from.greenAlpha, MulFixedPoint15(Sub(to.greenAlpha, from.greenAlpha), weights))};
}

} // namespace footlight::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
