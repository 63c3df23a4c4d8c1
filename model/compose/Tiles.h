#pragma once

#include "model/compose/Pictures.h"
#include "model/compose/Placement.h"
#include "model/draw/Quad.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::compose {

/// Adds the tiles of a map that touch a part of the target. The rest of the map costs nothing.
void addTiles(std::vector<draw::Quad>& quads, Pictures& pictures, const runtime::DisplayItem& item,
              const Placement& own, const Rect& seen);

} // namespace footlight::compose
