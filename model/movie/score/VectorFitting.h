#pragma once

#include "model/movie/VectorShape.h"

/// Finds curves of few points that follow many.
namespace footlight::movie {

/// Smooths away a hand's jitter and keeps its sharp turns. It closes if it ends where it began. `pixel` is the size of
/// one on the screen. Without two distinct points the curve is empty.
Curve curveOfStroke(const std::vector<PointF>& points, double pixel);
/// A closed curve within a fraction of a pixel of a finely flattened outline. Empty if that has no area to speak of.
Curve curveOfOutline(const std::vector<PointF>& points);

} // namespace footlight::movie
