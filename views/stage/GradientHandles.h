#pragma once

#include "views/canvas/Gesture.h"

#include <memory>

namespace footlight::views {

class StageScene;

/// Drags the beginning or the end of the selected shape's gradient. Null if neither is there.
std::unique_ptr<Gesture> gradientGesture(const StageScene& scene, QPointF position);
void paintGradientHandles(QPainter& painter, const StageScene& scene);

} // namespace footlight::views
