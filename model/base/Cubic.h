#pragma once

#include "model/base/Geometry.h"

#include <array>

namespace footlight::inline base {

/// A Bézier curve: its two ends, and the two handles between them.
struct Cubic {
    std::array<PointF, 4> points;

    /// From 0 to 1.
    PointF at(double share) const
    {
        const double rest = 1 - share;
        return points[0] * (rest * rest * rest) + points[1] * (3 * rest * rest * share)
               + points[2] * (3 * rest * share * share) + points[3] * (share * share * share);
    }

    /// Calls `add` with the end of each of some straight pieces, which stay within `tolerance` of it.
    template <typename Add>
    void flatten(double tolerance, const Add& add) const
    {
        const auto& [start, first, second, end] = points;
        // Wang's bound on how many it needs.
        const bool isStraight = start == first && second == end;
        const double bend
            = isStraight ? 0 : std::max((start - first * 2 + second).length(), (first - second * 2 + end).length());
        constexpr int mostPieces = 256;
        const int pieces = std::min(floorCoordinate(std::sqrt(0.75 * bend / tolerance)) + 1, mostPieces);
        for (int piece = 1; piece < pieces; ++piece)
            add(at(1.0 * piece / pieces));
        add(end);
    }
};

} // namespace footlight::inline base
