#pragma once

#include "model/base/Pixels.h"
#include "model/motion/Convex.h"

/// Shapes from pictures. They go only by which pixels are quite clear, which is the same on every platform.
namespace footlight::motion {

inline constexpr int mostCorners = 12;

/// Leaves out the corners that matter least, until there are at most so many.
std::vector<PointF> simplified(std::vector<PointF> corners, int most);
/// The corners of the convex shape round what can be seen in an area. Empty if nothing can.
std::vector<PointF> outlineOf(const Pixels& pixels, const Rect& area, int most);

/// A picture as a physical body.
struct Figure {
    std::vector<std::vector<PointF>> pieces; ///< Each convex. There are several if the picture is hollow or has dents.
    std::optional<RectF> disc; ///< In their place, if it is round.
};

Figure figureOf(const Pixels& pixels);

} // namespace footlight::motion
