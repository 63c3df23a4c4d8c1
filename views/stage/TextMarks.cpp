#include "views/stage/TextMarks.h"

#include "model/media/MediaCache.h"
#include "model/movie/TextRuns.h"
#include "views/canvas/Marks.h"
#include "views/stage/StageScene.h"

#include <QPainter>

namespace footlight::views {

void paintOverflowMarks(QPainter& painter, const StageScene& scene)
{
    for (const runtime::DisplayItem& item : scene.picture().items) {
        const auto* text = item.member->as<movie::Text>();
        if (!text || text->adjustsHeight || movie::scrolls(*text))
            continue;
        // A line has a little room under its letters, which may be lost unseen.
        if (scene.media().fitOf(*text).hiddenHeight <= text->fontSize / 8)
            continue;
        // Clear of the corner's handle.
        const QPointF center = scene.sideInView(item, {1, 1}) - QPointF(24, 0);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1));
        painter.setBrush(refusalColor);
        painter.drawRoundedRect(QRectF(center - QPointF(11, 6), QSizeF(22, 12)), 6, 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        for (const double across : {-5.0, 0.0, 5.0})
            painter.drawEllipse(center + QPointF(across, 0), 1.5, 1.5);
        painter.restore();
    }
}

} // namespace footlight::views
