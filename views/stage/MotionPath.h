#pragma once

#include "model/movie/Span.h"

#include <QPointF>

class QPainter;
class QTransform;

namespace footlight::views {

class StageScene;

/// Where a sprite's registration point is in one frame.
struct PathPoint {
    SpanId span;
    Frame frame = 1;
    QPointF loc; ///< On the stage.
    bool isKeyframe = false;
};

/// A point for each frame up to the last keyframe, or for every few in a very long span. Empty if it stands still.
std::vector<PathPoint> motionPath(const movie::Span& span);
/// The paths of the selected sprites, when those are shown.
std::vector<std::vector<PathPoint>> shownPaths(const StageScene& scene);
/// The keyframe's circle at this place in the view, or failing that and `withTicks` a frame's tick.
std::optional<PathPoint> pathPointAt(const StageScene& scene, QPointF position, bool withTicks);

/// A line with a tick for each frame and a circle for each keyframe: the first green and the last red.
void paintMotionPath(QPainter& painter, const std::vector<PathPoint>& path, const QTransform& toView);

} // namespace footlight::views
