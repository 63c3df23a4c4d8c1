#pragma once

#include "model/runtime/scene/DisplayList.h"
#include <array>

/// Things that the runtime draws by itself, and that are in no cast.
namespace footlight::runtime {

DisplayItem plainBox(const Rect& rect, Color color, int blend = 100);
DisplayItem plainOval(const Rect& rect, Color color, int blend = 100);

/// A rectangle of that size about the origin.
inline Rect rectAbout(Size size)
{
    return Rect::at({-size.width / 2, -size.height / 2}, size);
}

/// A bar over the bounds of a sprite, filled to a share from 0 to 1.
std::array<DisplayItem, 2> gaugeOver(const Rect& bounds, double share);

} // namespace footlight::runtime
