#pragma once

#include "model/base/Geometry.h"

#include <array>
#include <vector>

namespace footlight::movie {

/// How a sprite spends its time between one keyframe and the next.
struct Easing {
    /// A kept one is a piece of a curve that was cut.
    enum class Kind { Even, In, Out, InOut, Overshoot, Bounce, Elastic, Hold, Curve, Kept };

    Kind kind = Kind::Even;
    /// For a curve, the x and y of a Bézier's two handles. For a kept one, its progress at even steps of time.
    std::vector<double> numbers;
    /// For a cut piece of a curved path: how it leaves the straight line, and how it comes back to it.
    std::optional<std::array<PointF, 2>> bend;

    /// Those of a curve, or else of a gentle one.
    std::array<double, 4> handles() const;
    /// From 0 to 1 as `time` is, though it may pass beyond. The slopes are the speeds at the two ends, where the kind
    /// leaves them to its neighbors, as multiples of the average.
    double progressAt(double time, double firstSlope = 2, double lastSlope = 2) const;

    bool operator==(const Easing&) const = default;
};

/// The cubic from 0 to `change` that has these slopes at its ends.
double hermite(double change, double firstSlope, double lastSlope, double at);

} // namespace footlight::movie
