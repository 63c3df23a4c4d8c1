#include "model/base/Pixels.h"

namespace footlight::inline base {

Pixels::Pixels(Size size, std::uint32_t fill)
    : size(size)
    , argb(static_cast<std::size_t>(size.width) * size.height, fill)
{
}

bool Pixels::isWithinLimits(Size size)
{
    return size.width >= 0 && size.height >= 0 && size.width <= maxPictureSide && size.height <= maxPictureSide
           && std::int64_t{size.width} * size.height <= maxPicturePixels;
}

Pixels matted(Pixels pixels)
{
    std::vector<std::uint8_t> seen(pixels.argb.size());
    const auto clearIfOutside = [&](Point point) {
        if (!pixels.rect().contains(point))
            return false;
        const std::size_t index = static_cast<std::size_t>(point.y) * pixels.size.width + point.x;
        std::uint32_t& pixel = pixels.argb[index];
        // The outside also flows through pixels that are clear already.
        if (seen[index] || ((pixel & 0xffffffU) != 0xffffffU && pixel >> 24 != 0))
            return false;
        seen[index] = 1;
        pixel &= 0xffffffU;
        return true;
    };
    for (int x = 0; x < pixels.size.width; ++x) {
        flood({x, 0}, clearIfOutside);
        flood({x, pixels.size.height - 1}, clearIfOutside);
    }
    for (int y = 0; y < pixels.size.height; ++y) {
        flood({0, y}, clearIfOutside);
        flood({pixels.size.width - 1, y}, clearIfOutside);
    }
    return pixels;
}

} // namespace footlight::inline base
