#pragma once

#include "model/draw/Filling.h"
#include "model/movie/VectorGeometry.h"

namespace footlight::compose {

/// The first `share` of all the lines' length.
std::vector<movie::Polyline> linesDrawnSoFar(const std::vector<movie::Polyline>& lines, double share);
/// Adds the outlines of the lines' strokes, with their dashes, caps and heads, true to within `tolerance`.
void addStrokes(draw::Region& region, std::span<const movie::Polyline> lines, const movie::Stroke& stroke,
                const Transform& map, double tolerance);

} // namespace footlight::compose
