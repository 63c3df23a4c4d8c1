#pragma once

#include "views/canvas/Gesture.h"

#include <memory>

class QMouseEvent;

namespace footlight::views {

class StageScene;

/// What a press with the Select or the Rotate tool begins, on a ruler, a point of a path, a handle, a guide, a sprite
/// or nothing.
std::unique_ptr<Gesture> selectGesture(const StageScene& scene, const QMouseEvent& press);

Qt::CursorShape selectCursor(const StageScene& scene, QPointF position, Qt::KeyboardModifiers modifiers);

} // namespace footlight::views
