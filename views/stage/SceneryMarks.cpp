#include "views/stage/SceneryMarks.h"

#include "views/canvas/Marks.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/stage/StageScene.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QPainter>

namespace footlight::views {

namespace {

constexpr QColor sceneryColor(0x89, 0x57, 0xe5);

QString cameraCaption(const StageScene& scene, const runtime::DisplayItem& camera)
{
    constexpr int widest = 160;
    const movie::Movie& movie = scene.document().movie();
    return QFontMetrics(QGuiApplication::font())
        .elidedText(spriteTitle(movie, *movie.span(camera.span)), Qt::ElideRight, widest);
}

void paintSceneryOutline(QPainter& painter, const QPolygonF& outline, const QPen& pen)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 255, 255, 150), pen.widthF() + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
    painter.setPen(pen);
    painter.drawPolygon(outline);
}

} // namespace

QRectF cameraLabel(const StageScene& scene, const runtime::DisplayItem& camera)
{
    const QFontMetrics metrics(QGuiApplication::font());
    const QSizeF size(metrics.horizontalAdvance(cameraCaption(scene, camera)) + metrics.height() + 16,
                      metrics.height() + 6);
    // Never inside the top corners, where lives and scores are shown.
    const QPolygonF outline = scene.outline(camera);
    const bool fitsAbove = outline.front().y() > 2 * size.height();
    return {outline.at(fitsAbove ? 0 : 3) - QPointF(0, size.height()), size};
}

void paintSceneryMarks(QPainter& painter, const StageScene& scene)
{
    painter.save();
    painter.setFont(QGuiApplication::font());
    for (const runtime::DisplayItem& item : scene.picture().items) {
        if (item.member->as<movie::Camera>()) {
            const QRectF label = cameraLabel(scene, item);
            const int side = qRound(label.height());
            paintSceneryOutline(painter, scene.outline(item),
                                QPen(sceneryColor, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.fillRect(label, sceneryColor);
            tileIcon(QStringLiteral("camera"), sceneryColor)
                .paint(&painter, QRect(label.topLeft().toPoint() + QPoint(2, 0), QSize(side, side)));
            painter.setPen(Qt::white);
            painter.drawText(label.adjusted(side + 3, 0, 0, 0), Qt::AlignVCenter, cameraCaption(scene, item));
        } else if (item.member->as<movie::Emitter>() && !isSelected(scene.document(), item.span)) {
            const QPointF middle = scene.sideInView(item, {});
            paintSceneryOutline(painter, scene.outline(item), QPen(sceneryColor, 1, Qt::DashLine));
            if (scene.anySpriteAt(scene.picture(), middle) == &item)
                tileIcon(QStringLiteral("particles"), sceneryColor)
                    .paint(&painter, QRect(middle.toPoint() - QPoint(9, 9), QSize(18, 18)));
        }
    }
    painter.restore();
}

} // namespace footlight::views
