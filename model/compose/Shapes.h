#pragma once

#include "model/draw/Path.h"
#include "model/draw/Texture.h"
#include "model/movie/Member.h"

namespace footlight::compose {

/// A shape of some size, from 0, 0. An outline lies inside that; a line's stroke is centered on its diagonal.
draw::Path outlineOf(const movie::Shape& shape, Size size);

/// The shape's pattern wherever the mask is. The mask is enlarged by `zoom`, and begins at `corner`.
draw::SharedTexture patterned(const draw::Texture& mask, const movie::Shape& shape, PointF zoom, Point corner);

/// Adds a border that lies inside `rect`.
void addFrame(draw::Path& path, const RectF& rect, PointF radii, double thickness);

} // namespace footlight::compose
