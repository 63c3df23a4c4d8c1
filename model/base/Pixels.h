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
    /// Part of a row that is still to be tried, reached from above or from below.
    struct Stretch {
        int y, left, right, step;
    };
    std::vector<Stretch> waiting;
    for (Stretch tried{start.y, start.x, start.x, 0};; tried = waiting.back(), waiting.pop_back()) {
        for (int x = tried.left; x <= tried.right; ++x) {
            if (!claim(Point{x, tried.y}))
                continue;
            int left = x;
            while (left <= tried.left && claim(Point{left - 1, tried.y}))
                --left;
            while (claim(Point{x + 1, tried.y}))
                ++x;
            const int step = tried.step != 0 ? tried.step : 1;
            waiting.push_back({tried.y + step, left, x, step});
            if (tried.step == 0 || left < tried.left || x > tried.right)
                waiting.push_back({tried.y - step, left, x, -step});
        }
        if (waiting.empty())
            return;
    }
}

/// The picture as the Matte ink shows it: white that can be reached from the edge becomes clear.
Pixels matted(Pixels pixels);

} // namespace footlight::inline base
