#pragma once

#include "model/base/Geometry.h"

#include <cstdint>
#include <vector>

namespace footlight::inline base {

/// The longest side of a picture, and the most pixels in one.
inline constexpr int maxPictureSide = 16384;
inline constexpr std::int64_t maxPicturePixels = std::int64_t{64} << 20;

/// A picture as rows of 0xAARRGGBB, not premultiplied: the layout of QImage::Format_ARGB32.
struct Pixels {
    Size size;
    std::vector<std::uint32_t> argb;

    Pixels() = default;
    Pixels(Size size, std::uint32_t fill);

    static bool isWithinLimits(Size size);

    Rect rect() const { return Rect::at({}, size); }
    std::uint32_t at(int x, int y) const { return argb[static_cast<std::size_t>(y) * size.width + x]; }
    std::uint32_t& at(int x, int y) { return argb[static_cast<std::size_t>(y) * size.width + x]; }
    bool operator==(const Pixels&) const = default;
};

/// Spreads from a point to the neighbors, left, right, up and down, of each point that `claim` accepts.
/// `claim` must accept no point twice.
template <typename Claim>
void flood(Point start, Claim claim)
{
    std::vector<Point> frontier;
    if (claim(start))
        frontier.push_back(start);
    while (!frontier.empty()) {
        const Point point = frontier.back();
        frontier.pop_back();
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            if (claim(point + step))
                frontier.push_back(point + step);
        }
    }
}

/// The picture as the Matte ink shows it: white that can be reached from the edge becomes clear.
Pixels matted(Pixels pixels);

} // namespace footlight::inline base
