#pragma once

#include "model/motion/Space.h"

namespace footlight::motion {

/// How many places a search for a way looks at.
inline constexpr int mostWayPlaces = 2500;

/// The first straight stretch of a short way round the walls, for a box that is to be shifted by `goal`. Where there is
/// no way, it leads as near as it can. The walls of the two owners do not count.
PointF firstStretch(const RectF& box, PointF goal, Spaces spaces, int owner, int goalOwner);

} // namespace footlight::motion
