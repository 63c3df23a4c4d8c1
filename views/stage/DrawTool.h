#pragma once

#include "views/canvas/Gesture.h"
#include "views/stage/Tool.h"

#include <functional>
#include <memory>

namespace footlight::views {

class StageScene;

/// Draws a member and its sprite at once, and selects the sprite. Shift makes squares, circles and lines at multiples
/// of 45 degrees; a click draws at a standard size. `drawn` is called once there is a new sprite.
std::unique_ptr<Gesture> drawGesture(const StageScene& scene, Tool tool, DrawingStyle style, QPointF position,
                                     std::function<void()> drawn);

/// Gives the selected shapes and texts whatever differs between the two styles, as one undo step.
void restyleSelection(const StageScene& scene, const DrawingStyle& before, const DrawingStyle& after);

} // namespace footlight::views
