#pragma once

#include "model/movie/Member.h"

#include <array>

namespace footlight::runtime {

/// Where the nine parts of a sliced picture begin and end, across and then down.
struct SliceEdges {
    std::array<double, 4> across;
    std::array<double, 4> down;

    /// Borders that it has no room for all shrink alike, so that corners keep their shape.
    static SliceEdges of(const movie::Insets& slices, double width, double height)
    {
        const double share = std::min(
            {1.0, width / std::max(slices.left + slices.right, 1), height / std::max(slices.top + slices.bottom, 1)});
        return {{0, slices.left * share, width - slices.right * share, width},
                {0, slices.top * share, height - slices.bottom * share, height}};
    }

    /// The same place in the picture at another size.
    PointF placeIn(const SliceEdges& other, PointF place) const
    {
        const auto along = [](const auto& from, const auto& to, double at) {
            const int part = at < from[1] ? 0 : at < from[2] ? 1 : 2;
            return to[part]
                   + (at - from[part]) * (to[part + 1] - to[part]) / std::max(from[part + 1] - from[part], 1e-9);
        };
        return {along(across, other.across, place.x), along(down, other.down, place.y)};
    }
};

} // namespace footlight::runtime
