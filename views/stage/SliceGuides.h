#pragma once

#include "views/canvas/Gesture.h"

#include <memory>
#include <optional>

namespace footlight::views {

class StageScene;

/// Drags one of the four lines that cut the selected picture into nine. Null if none is there.
std::unique_ptr<Gesture> sliceGesture(const StageScene& scene, QPointF position);
std::optional<Qt::CursorShape> sliceCursor(const StageScene& scene, QPointF position);
void paintSliceGuides(QPainter& painter, const StageScene& scene);

} // namespace footlight::views
