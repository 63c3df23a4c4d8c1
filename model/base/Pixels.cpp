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
    std::vector<bool> seen(pixels.argb.size());
    std::vector<Point> frontier;
    const auto visit = [&](Point point) {
        if (!pixels.rect().contains(point))
            return;
        const std::size_t index = static_cast<std::size_t>(point.y) * pixels.size.width + point.x;
        std::uint32_t& pixel = pixels.argb[index];
        // The outside also flows through pixels that are clear already.
        if (seen[index] || ((pixel & 0xffffffU) != 0xffffffU && pixel >> 24 != 0))
            return;
        seen[index] = true;
        pixel &= 0xffffffU;
        frontier.push_back(point);
    };
    for (int x = 0; x < pixels.size.width; ++x) {
        visit({x, 0});
        visit({x, pixels.size.height - 1});
    }
    for (int y = 0; y < pixels.size.height; ++y) {
        visit({0, y});
        visit({pixels.size.width - 1, y});
    }
    while (!frontier.empty()) {
        const Point point = frontier.back();
        frontier.pop_back();
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
            visit(point + step);
    }
    return pixels;
}

} // namespace footlight::inline base
