#pragma once

#include "model/base/Geometry.h"

namespace footlight::compose {

/// Where a space lies on the target, such as the stage's, a clip's or a sprite's own.
struct Placement {
    Transform toTarget;
    Rect clip;
    int opacity = 255;
    /// Something that holds it is on the move between pixels. Otherwise its edges are put on the target's, which keeps
    /// it sharp and leaves no seam between two that touch.
    bool glides = false;

    /// Target pixels to a unit along each of its axes.
    PointF zoom() const;
    /// Whether its axes lie along the target's, as they do after a flip or a quarter turn.
    bool isSquare() const;
};

/// The map that lays a texture over a rectangle of a placed space.
Transform layOver(Size texture, const RectF& rect, const Transform& toTarget);
/// The same for a square placement, with the corners on whole pixels. The size is rounded up, so that it stays the same
/// wherever the rectangle moves.
Transform layOverWholePixels(Size texture, const RectF& rect, const Transform& toTarget);
/// How many whole pixels a length takes.
int wholePixelsOf(double length);

} // namespace footlight::compose
