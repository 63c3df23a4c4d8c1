#pragma once

#include "views/canvas/Gesture.h"

class QMouseEvent;

namespace footlight::views {

class StageScene;

/// What a press with the Select tool begins: resizing on a handle, moving or with Alt copying on a sprite, and a
/// rubber band elsewhere.
std::unique_ptr<Gesture> selectGesture(const StageScene& scene, const QMouseEvent& press);

Qt::CursorShape selectCursor(const StageScene& scene, QPointF position);

} // namespace footlight::views
