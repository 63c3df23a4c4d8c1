#pragma once

#include "model/draw/Quad.h"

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
/// A large drawing is made only where it shows, in steps, so that it can scroll a while before it is made again.
Rect windowOn(const Rect& extent, const Transform& toTarget, const Rect& clip);

/// A picture that is made as it will be seen, turned and zoomed, but apart from its place, so that it serves again
/// wherever it moves.
struct Plate {
    Rect window; ///< The part that is made, counted from the origin of the placed space.
    PointF origin; ///< On the target.
    Transform toWindow;

    /// For what lies within `extent` of that space, and then spreads by so many of the target's pixels.
    static Plate of(const RectF& extent, const Placement& own, double spread = 0);
    /// With no paint yet.
    draw::Quad quadOf(draw::SharedTexture texture, const Rect& clip) const;
};

/// How many whole pixels a length takes.
int wholePixelsOf(double length);

} // namespace footlight::compose
