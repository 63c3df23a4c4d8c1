#pragma once

#include "model/draw/Texture.h"

#include <span>
#include <vector>

/// Turns polygons into pixels with smooth edges. Each edge adds what it covers to a grid of cells, and a vector kernel
/// sums those along the rows as it paints, so the cost does not depend on how the edges cross.
namespace footlight::draw {

/// One color, or a gradient through three. The colors are premultiplied.
struct Brush {
    enum class Kind { Solid, Linear, Radial };

    Kind kind = Kind::Solid;
    std::array<std::uint32_t, 3> colors{~0U};
    /// From pixels to a space in which it ends where x, or the distance from the origin, is 1.
    Transform toRamp;
    int cycles = 1;
};

/// Closed outlines in pixels, and what they are filled with.
struct Region {
    struct Edge {
        float fromX;
        float fromY;
        float toX;
        float toY;
    };

    std::vector<Edge> edges;
    /// Wherever outlines overlap, one cuts a hole in the other. Otherwise only those that wind the other way do.
    bool isEvenOdd = false;
    Brush brush;

    void addOutline(std::span<const PointF> points, const Transform& map);
};

/// The regions, one over another, on a clear ground.
SharedTexture filled(Size size, std::span<const Region> regions);

} // namespace footlight::draw
