#pragma once

#include "model/base/Maths.h"
#include "model/movie/VectorShape.h"

#include <numbers>

namespace footlight::runtime {

/// A gradient as Director describes it.
struct GradientLie {
    double direction; ///< In degrees.
    double scale; ///< In percent of the shape.
    PointF middle; ///< As shares of its box.

    static GradientLie of(const movie::Fill& fill)
    {
        const PointF run = fill.to - fill.from;
        const bool isRadial = fill.kind == movie::Fill::Kind::Radial;
        return {maths::atan2(run.y, run.x) * 180 / std::numbers::pi, run.length() * (isRadial ? 200 : 100),
                isRadial ? fill.from : fill.from + run * 0.5};
    }

    void applyTo(movie::Fill& fill) const
    {
        const double angle = direction * std::numbers::pi / 180;
        const PointF half = PointF{maths::cos(angle), maths::sin(angle)} * (scale / 200);
        fill.from = fill.kind == movie::Fill::Kind::Radial ? middle : middle - half;
        fill.to = middle + half;
    }
};

} // namespace footlight::runtime
