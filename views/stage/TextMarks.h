#pragma once

class QPainter;

namespace footlight::views {

class StageScene;

/// Puts a red tag on each box that cuts off some of its text.
void paintOverflowMarks(QPainter& painter, const StageScene& scene);

} // namespace footlight::views
