#include "views/stage/MaskMarks.h"

#include "views/stage/ShownVector.h"
#include "views/stage/StageScene.h"

#include <QPainter>

namespace footlight::views {

QPainterPath maskOutline(const StageScene& scene, const runtime::DisplayItem& mask)
{
    if (const std::optional<ShownVector> shown = ShownVector::of(mask))
        return scene.toView().map(shown->contour(0.2 / scene.zoom()));
    QPainterPath box;
    box.addPolygon(scene.outline(mask));
    box.closeSubpath();
    return box;
}

void paintMaskMarks(QPainter& painter, const StageScene& scene)
{
    for (const runtime::DisplayItem& item : scene.picture().items) {
        if (item.masking.own == 0)
            continue;
        const QPainterPath outline = maskOutline(scene, item);
        painter.strokePath(outline, QPen(QColor(255, 255, 255, 190), 3));
        painter.strokePath(outline, QPen(QColor(0x0d, 0x94, 0x88), 1.5, Qt::DashLine));
    }
}

} // namespace footlight::views
