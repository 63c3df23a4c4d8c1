#include "model/draw/Filters.h"

#include "model/base/Maths.h"

#include <span>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/draw/Filters.cpp"
#include <hwy/foreach_target.h>

#include "model/draw/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace footlight::draw::HWY_NAMESPACE {

/// Sets each pixel to the weighted sum of those at the same place in some rows. It may write past the last.
void weighKernel(std::span<const std::uint32_t* const> rows, const std::int16_t* weights, std::uint32_t* result,
                 int count)
{
    constexpr int spareBits = 7;
    const LevelLanes half = Set(asLevels, 1 << (spareBits - 1));
    for (int x = 0; x < count; x += lanes) {
        Channels sum{half, half};
        for (std::size_t tap = 0; tap < rows.size(); ++tap) {
            const Channels levels = split(LoadU(asPixels, rows[tap] + x));
            const Channels part
                = scaled({hn::ShiftLeft<spareBits>(levels.blueRed), hn::ShiftLeft<spareBits>(levels.greenAlpha)},
                         Set(asLevels, weights[tap]));
            sum = {Add(sum.blueRed, part.blueRed), Add(sum.greenAlpha, part.greenAlpha)};
        }
        StoreU(joined({hn::ShiftRight<spareBits>(sum.blueRed), hn::ShiftRight<spareBits>(sum.greenAlpha)}), asPixels,
               result + x);
    }
}

void multiplyKernel(const std::uint32_t* pixels, const std::uint32_t* mask, std::uint32_t* result, std::size_t count)
{
    for (std::size_t at = 0; at < count; at += lanes)
        StoreU(joined(scaled(split(LoadU(asPixels, pixels + at)), alphaWeights(LoadU(asPixels, mask + at)))), asPixels,
               result + at);
}

void recolorKernel(const std::uint32_t* pixels, const ColorMatrix& matrix, std::uint32_t* result, std::size_t count)
{
    for (std::size_t at = 0; at < count; at += lanes) {
        const PixelLanes source = LoadU(asPixels, pixels + at);
        const FloatLanes levels[]
            = {levelsAt(source, 16), levelsAt(source, 8), levelsAt(source, 0), levelsAt(source, 24)};
        IntLanes made = NearestInt(levels[3]);
        for (const auto& shares : matrix) {
            FloatLanes sum = Zero(asFloats);
            for (std::size_t index = 0; index < shares.size(); ++index)
                sum = Add(sum, Mul(levels[index], Set(asFloats, shares[index])));
            made = Or(hn::ShiftLeft<8>(made), NearestInt(Min(Max(sum, Zero(asFloats)), levels[3])));
        }
        StoreU(BitCast(asPixels, made), asPixels, result + at);
    }
}

/// Lowers each of `least` to the distance by way of the column that lies so far aside.
void nearerKernel(const float* rises, const float* slacks, float aside, float* least, int count)
{
    for (int x = 0; x < count; x += lanes) {
        const FloatLanes rise = LoadU(asFloats, rises + x);
        const FloatLanes distance
            = Add(Sqrt(Add(Mul(rise, rise), Set(asFloats, aside * aside))), LoadU(asFloats, slacks + x));
        StoreU(Min(LoadU(asFloats, least + x), distance), asFloats, least + x);
    }
}

} // namespace footlight::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace footlight::draw {

HWY_EXPORT(weighKernel);
HWY_EXPORT(multiplyKernel);
HWY_EXPORT(recolorKernel);
HWY_EXPORT(nearerKernel);

namespace {

std::vector<std::int16_t> gaussianWeights(double deviation)
{
    const int reach = floorCoordinate(2.7 * deviation) + 1;
    const auto bell = [&](int away) { return maths::exp(-0.5 * away * away / (deviation * deviation)); };
    double total = 0;
    for (int away = -reach; away <= reach; ++away)
        total += bell(away);
    std::vector<std::int16_t> weights;
    for (int away = -reach; away <= reach; ++away)
        weights.push_back(static_cast<std::int16_t>(toCoordinate(INT16_MAX * bell(away) / total)));
    return weights;
}

std::size_t pixelCount(const Texture& texture)
{
    return texture.bytes() / sizeof(std::uint32_t);
}

} // namespace

SharedTexture blurred(const Texture& texture, double deviation)
{
    const Size size = texture.size();
    const std::vector<std::int16_t> weights = gaussianWeights(std::max(deviation, 0.1));
    const int reach = static_cast<int>(weights.size() / 2);
    const std::vector<std::uint32_t> clear(size.width + Texture::slack);
    std::vector<std::uint32_t> padded(size.width + 2 * reach + Texture::slack);
    std::vector<const std::uint32_t*> down(weights.size());
    std::vector<const std::uint32_t*> across(weights.size());
    return makeTexture(size, [&](const Surface& surface) {
        for (int y = 0; y < size.height; ++y) {
            for (int tap = 0; tap < std::ssize(weights); ++tap) {
                const int row = y + tap - reach;
                down[tap] = row >= 0 && row < size.height ? texture.row(row) : clear.data();
                across[tap] = &padded[tap];
            }
            HWY_DYNAMIC_DISPATCH(weighKernel)(down, weights.data(), &padded[reach], size.width);
            std::fill(padded.begin() + reach + size.width, padded.end(), 0);
            HWY_DYNAMIC_DISPATCH(weighKernel)(across, weights.data(), surface.row(y), size.width);
        }
    });
}

SharedTexture spread(const Texture& texture, double distance)
{
    const auto [width, height] = texture.size();
    const int reach = floorCoordinate(distance) + 2;
    const auto far = static_cast<float>(reach + 1);
    // First the nearest pixel up or down. One that is partly clear has slack, and counts as that much further off.
    const std::ptrdiff_t stride = width + 2 * reach + Texture::slack;
    std::vector<float> rises(stride * (height + 2), far);
    std::vector<float> slacks(rises.size());
    const auto rowAt = [&](int y) { return stride * (y + 1) + reach; };
    const auto takeIfNearer = [&](std::ptrdiff_t own, std::ptrdiff_t neighbor) {
        if (rises[neighbor] + 1 + slacks[neighbor] < rises[own] + slacks[own]) {
            rises[own] = rises[neighbor] + 1;
            slacks[own] = slacks[neighbor];
        }
    };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            constexpr std::uint32_t faintest = 12;
            const std::uint32_t alpha = texture.row(y)[x] >> 24;
            rises[rowAt(y) + x] = alpha < faintest ? far : 0;
            slacks[rowAt(y) + x] = 1 - static_cast<float>(alpha) / 255;
            takeIfNearer(rowAt(y) + x, rowAt(y - 1) + x);
        }
    }
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x)
            takeIfNearer(rowAt(y) + x, rowAt(y + 1) + x);
    }
    std::vector<float> least;
    return makeTexture({width, height}, [&](const Surface& surface) {
        for (int y = 0; y < surface.size.height; ++y) {
            least.assign(surface.size.width + Texture::slack, far);
            for (int aside = -reach; aside <= reach; ++aside)
                HWY_DYNAMIC_DISPATCH(nearerKernel)(&rises[rowAt(y) + aside], &slacks[rowAt(y) + aside],
                                                   static_cast<float>(aside), least.data(), surface.size.width);
            for (int x = 0; x < surface.size.width; ++x)
                surface.row(y)[x]
                    = 0x01010101U * static_cast<std::uint32_t>(255 * std::clamp(distance + 1 - least[x], 0.0, 1.0));
        }
    });
}

SharedTexture multiplied(const Texture& texture, const Texture& mask)
{
    return makeTexture(texture.size(), [&](const Surface& surface) {
        HWY_DYNAMIC_DISPATCH(multiplyKernel)(texture.row(0), mask.row(0), surface.pixels, pixelCount(texture));
    });
}

SharedTexture recolored(const Texture& texture, const ColorMatrix& matrix)
{
    return makeTexture(texture.size(), [&](const Surface& surface) {
        HWY_DYNAMIC_DISPATCH(recolorKernel)(texture.row(0), matrix, surface.pixels, pixelCount(texture));
    });
}

} // namespace footlight::draw
#endif
