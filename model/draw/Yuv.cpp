#include "model/draw/Yuv.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/draw/Yuv.cpp"
#include <hwy/foreach_target.h>

#include "model/draw/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace footlight::draw::HWY_NAMESPACE {

/// Each level twice, for the two pixels that share it, as 256 times its distance from gray.
HWY_INLINE LevelLanes sharedColor(const std::uint8_t* levels)
{
    const PixelLanes wide = PromoteTo(asPixels, LoadU(hn::Rebind<std::uint8_t, decltype(asPixels)>(), levels));
    return BitCast(asLevels, Xor(Or(hn::ShiftLeft<8>(wide), hn::ShiftLeft<24>(wide)), Set(asPixels, 0x80008000U)));
}

/// Two vectors of pixels, worked out in 64ths of a level.
HWY_INLINE void convertYuv(const std::uint8_t* y, const std::uint8_t* u, const std::uint8_t* v, std::uint32_t* target)
{
    const hn::Rebind<std::uint8_t, decltype(asLevels)> asNarrow;
    const auto times = [](LevelLanes levels, std::int16_t weight)
                           HWY_ATTR { return MulFixedPoint15(levels, Set(asLevels, weight)); };
    const LevelLanes aboveBlack = hn::ShiftLeft<7>(Sub(PromoteTo(asLevels, LoadU(asNarrow, y)), Set(asLevels, 16)));
    const LevelLanes gray = Add(times(aboveBlack, 19077), Set(asLevels, 32));
    const auto level
        = [&](LevelLanes color) HWY_ATTR { return DemoteTo(asNarrow, hn::ShiftRight<6>(SaturatedAdd(gray, color))); };
    const LevelLanes blue = sharedColor(u);
    const LevelLanes red = sharedColor(v);
    StoreInterleaved4(level(times(blue, 16525)), level(Add(times(blue, -3209), times(red, -6660))),
                      level(times(red, 13075)), Set(asNarrow, 255), asNarrow, reinterpret_cast<std::uint8_t*>(target));
}

void yuvKernel(const YuvFrame& frame, const Surface& surface)
{
    constexpr int step = 2 * lanes;
    const int width = frame.size.width;
    for (int row = 0; row < frame.size.height; ++row) {
        const std::uint8_t* y = frame.y.levels + row * frame.y.stride;
        const std::uint8_t* u = frame.u.levels + row / 2 * frame.u.stride;
        const std::uint8_t* v = frame.v.levels + row / 2 * frame.v.stride;
        std::uint32_t* target = surface.row(row);
        int x = 0;
        for (; x + step <= width; x += step)
            convertYuv(y + x, u + x / 2, v + x / 2, target + x);
        if (x == width)
            continue;
        std::uint8_t rest[3][step]{};
        std::uint32_t pixels[step];
        std::copy(y + x, y + width, rest[0]);
        std::copy(u + x / 2, u + (width + 1) / 2, rest[1]);
        std::copy(v + x / 2, v + (width + 1) / 2, rest[2]);
        convertYuv(rest[0], rest[1], rest[2], pixels);
        std::copy_n(pixels, width - x, target + x);
    }
}

} // namespace footlight::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace footlight::draw {

HWY_EXPORT(yuvKernel);

int halvingsFor(Size whole, Size wanted)
{
    int count = 0;
    while (whole.width >> (count + 1) >= std::max(wanted.width, 1)
           && whole.height >> (count + 1) >= std::max(wanted.height, 1))
        ++count;
    return count;
}

SharedTexture textureOfYuv(const YuvFrame& frame, int halvings)
{
    SharedTexture texture
        = makeTexture(frame.size, [&](const Surface& surface) { HWY_DYNAMIC_DISPATCH(yuvKernel)(frame, surface); });
    while (halvings-- > 0)
        texture = halved(*texture, true, true);
    return texture;
}

} // namespace footlight::draw
#endif
