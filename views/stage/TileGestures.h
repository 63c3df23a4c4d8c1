#pragma once

#include "model/base/Geometry.h"
#include "views/canvas/Gesture.h"

#include <QTransform>
#include <memory>

namespace footlight::runtime {
struct DisplayItem;
}

namespace footlight::views {

class StageScene;

/// From the cells of the item's tile map, each a square of side 1, to the world.
QTransform cellsToWorld(const runtime::DisplayItem& item);

/// What a press with the scene's tile tool begins on the item's map. Tile -1 erases.
std::unique_ptr<Gesture> tileGesture(const StageScene& scene, const runtime::DisplayItem& item, int tile,
                                     QPointF position);

} // namespace footlight::views
