#pragma once

#include "model/draw/Path.h"
#include "model/movie/Member.h"

namespace footlight::compose {

/// A shape of some size, from 0, 0. An outline lies inside that; a line's stroke is centered on its diagonal.
draw::Path outlineOf(const movie::Shape& shape, Size size);

/// Adds a border that lies inside `rect`.
void addFrame(draw::Path& path, const RectF& rect, PointF radii, double thickness);

} // namespace footlight::compose
