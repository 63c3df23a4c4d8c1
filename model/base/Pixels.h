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

/// The picture as the Matte ink shows it: white that can be reached from the edge becomes clear.
Pixels matted(Pixels pixels);

} // namespace footlight::inline base
