#pragma once

#include "model/movie/score/VectorPoints.h"
#include "views/canvas/Gesture.h"
#include "views/stage/ShownVector.h"

#include <memory>

class QMouseEvent;

namespace footlight::views {

/// The points that are picked. Gestures change it, and it must outlive them.
using PickedPoints = std::set<movie::VertexIndex>;

/// Drags the picked points by one of them. With Alt it pulls new handles out of that one instead.
std::unique_ptr<Gesture> pointGesture(const StageScene& scene, ShownVector shown, PickedPoints& picked,
                                      movie::VertexIndex point, const QMouseEvent& press);
/// With Alt, the point's other handle stays as it is.
std::unique_ptr<Gesture> curveHandleGesture(const StageScene& scene, ShownVector shown, movie::VertexIndex point,
                                            PointF movie::Vertex::* handle);
/// Adds a point, which a drag takes along.
std::unique_ptr<Gesture> segmentGesture(const StageScene& scene, ShownVector shown, PickedPoints& picked,
                                        movie::CurvePlace place);
/// A drag picks the points in a rubber band. A click selects whichever sprite is there.
std::unique_ptr<Gesture> pointBandGesture(const StageScene& scene, PickedPoints& picked, const QMouseEvent& press);

/// The curves with the picked points moved by a distance on the stage.
std::vector<movie::Curve> withPointsMoved(const ShownVector& shown, const PickedPoints& picked, PointF by);

} // namespace footlight::views
