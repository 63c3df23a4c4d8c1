#pragma once

#include <QPainterPath>

class QPainter;

namespace footlight::runtime {
struct DisplayItem;
}

namespace footlight::views {

class StageScene;

/// A mask's own edge in the view, or its box if it is not a shape.
QPainterPath maskOutline(const StageScene& scene, const runtime::DisplayItem& mask);
/// Masks are never drawn, so while editing each has a dashed outline.
void paintMaskMarks(QPainter& painter, const StageScene& scene);

} // namespace footlight::views
