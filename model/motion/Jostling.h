#pragma once

#include "model/base/Geometry.h"

#include <span>

namespace footlight::motion {

/// A disc that bounces off others of its kind.
struct Jostler {
    PointF center;
    double radius = 0;
    PointF velocity;
    PointF push; ///< What would take it clear of the others.
};

/// Sets their pushes, and turns the velocities of those that meet. Each keeps its speed.
void jostle(std::span<Jostler> all);

} // namespace footlight::motion
