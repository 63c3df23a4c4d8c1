#pragma once

#include "model/movie/Movie.h"
#include "views/canvas/Gesture.h"

#include <memory>

class QPalette;
class QRect;

namespace footlight::views {

class StageScene;

/// How thick the rulers along the view's top and left are. Guides are dragged out of them.
inline constexpr int rulerThickness = 9;

/// A guide under the pointer, or a new one on a ruler.
struct GuideGrip {
    bool isVertical = false;
    std::size_t index = 0; ///< One past the movie's guides for a new one.
};

std::optional<GuideGrip> rulerAt(const StageScene& scene, QPointF position);
std::optional<GuideGrip> guideAt(const StageScene& scene, QPointF position);
/// Moves the guide, and removes it if it ends up on a ruler, or off the stage of a scene without a camera.
std::unique_ptr<Gesture> guideGesture(const StageScene& scene, GuideGrip grip);

void paintGrid(QPainter& painter, const StageScene& scene, const QRect& view);
void paintGuides(QPainter& painter, const StageScene& scene, const QRect& view);
void paintRulers(QPainter& painter, const StageScene& scene, const QRect& view, const QPalette& palette);

} // namespace footlight::views
