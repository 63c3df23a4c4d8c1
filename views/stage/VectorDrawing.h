#pragma once

#include "model/movie/VectorShape.h"
#include "views/canvas/Gesture.h"

#include <functional>
#include <memory>

namespace footlight::views {

class StageScene;
class VectorLooks;

/// Follows the pointer, and makes a smooth shape of its track.
std::unique_ptr<Gesture> pencilGesture(const StageScene& scene, const VectorLooks& looks, QPointF position);
/// Drags out the polygon's box, which Shift keeps regular; a click draws it at a standard size. `drawn` is called once
/// there is a new sprite.
std::unique_ptr<Gesture> polygonGesture(const StageScene& scene, const VectorLooks& looks, movie::Polygon polygon,
                                        QPointF position, std::function<void()> drawn);

} // namespace footlight::views
