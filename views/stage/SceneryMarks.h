#pragma once

#include <QRectF>

class QPainter;

namespace footlight::runtime {
struct DisplayItem;
}

namespace footlight::views {

class StageScene;

/// Where a camera's name stands in the view, inside the top left of its outline.
QRectF cameraLabel(const StageScene& scene, const runtime::DisplayItem& camera);

/// Shows the sprites that may have nothing to show: the outline and name of each camera, and where particles come from.
void paintSceneryMarks(QPainter& painter, const StageScene& scene);

} // namespace footlight::views
