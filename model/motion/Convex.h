#pragma once

#include "model/base/Geometry.h"

#include <optional>
#include <span>
#include <vector>

/// Shapes that move without passing through one another. It knows no sprites.
namespace footlight::motion {

/// An overlap of less than this, in pixels, is only touching.
inline constexpr double skin = 1e-6;

/// A shape with no dents.
struct Convex {
    RectF box;
    std::vector<PointF> corners; ///< Clockwise. Empty for one that fills its box.

    /// The least that holds the points, of which there must be one.
    static Convex around(std::vector<PointF> points);
    static Convex of(const RectF& rect, const Transform& map);
    Convex translated(PointF by) const;
    /// Its corners, also if it is a box.
    std::vector<PointF> outline() const;
};

/// Where a moving shape first touches another.
struct Hit {
    double time = 0; ///< In steps.
    PointF normal; ///< From the other shape's surface, of length 1.
    bool isCorner = false; ///< Only their corners meet, as they do at a seam between two tiles.
};

/// Ground that is at most about 53° steep.
inline bool isFloor(PointF normal)
{
    return normal.y < -0.6;
}

// In all of these, `mover` has been shifted by `offset`.

/// None if they do not meet within `longest` steps, or if they overlap already.
std::optional<Hit> sweep(const Convex& mover, PointF offset, const Convex& other, PointF step, double longest);
bool overlap(const Convex& mover, PointF offset, const Convex& other);
/// For two that overlap: how many steps take the mover out,
double stepsOut(const Convex& mover, PointF offset, const Convex& other, PointF step);
/// and the direction in which that is least far.
PointF shortestWayOut(const Convex& mover, PointF offset, const Convex& other);

} // namespace footlight::motion
