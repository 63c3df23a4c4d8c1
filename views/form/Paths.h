#pragma once

#include "model/base/PropertySpec.h"

/// The values of properties that are lists of corners.
namespace footlight::views {

/// Whether its last corner joins its first.
bool isOutline(const PropertySpec& spec);

/// Whatever is not a point is left out.
std::vector<PointF> cornersOf(const Literal& path);
Literal pathOf(const std::vector<PointF>& corners);

/// What an empty one begins as: an outline round the box, or a short path from the box's middle.
std::vector<PointF> firstCorners(const PropertySpec& spec, const Rect& box);
/// Where a new corner after this one goes: half way to the next, or beyond the end of a path.
PointF cornerAfter(const std::vector<PointF>& corners, std::size_t index, bool isClosed);
/// An outline that would have no inside left is emptied.
std::vector<PointF> withoutCorner(std::vector<PointF> corners, std::size_t index, bool isClosed);

} // namespace footlight::views
