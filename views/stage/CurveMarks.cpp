#include "views/stage/CurveMarks.h"

#include "model/media/Conversions.h"
#include "model/movie/VectorGeometry.h"
#include "views/stage/StageScene.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace footlight::views {

namespace {

QColor curveMarkColor()
{
    return QGuiApplication::palette().color(QPalette::Active, QPalette::Highlight);
}

/// The pale edge keeps it visible on art of its own color.
void strokeWithHalo(QPainter& painter, const QPainterPath& path)
{
    painter.strokePath(path, QPen(QColor(255, 255, 255, 170), 2.6));
    painter.strokePath(path, QPen(curveMarkColor(), 1.2));
}

} // namespace

void paintCurves(QPainter& painter, const std::vector<movie::Curve>& curves)
{
    QPainterPath path;
    for (const movie::Curve& curve : curves) {
        for (std::size_t index = 0; index < movie::segmentCount(curve); ++index) {
            const auto [from, out, in, to] = movie::Segment::of(curve, index).points;
            if (index == 0)
                path.moveTo(media::toQt(from));
            path.cubicTo(media::toQt(out), media::toQt(in), media::toQt(to));
        }
    }
    strokeWithHalo(painter, path);
}

void paintVertex(QPainter& painter, const movie::Vertex& vertex, bool isPicked)
{
    const QRectF box(media::toQt(vertex.point) - QPointF(4, 4), QSizeF(8, 8));
    const double rounding = vertex == movie::Vertex{vertex.point} ? 0.5 : 4;
    painter.setPen(QPen(isPicked ? QColor(Qt::white) : curveMarkColor(), 1.5));
    painter.setBrush(isPicked ? curveMarkColor() : QColor(Qt::white));
    painter.drawRoundedRect(isPicked ? box.adjusted(-1, -1, 1, 1) : box, rounding, rounding);
}

void paintCurveHandle(QPainter& painter, const movie::Vertex& vertex, PointF movie::Vertex::* handle)
{
    if (vertex.*handle == PointF())
        return;
    const QPointF tip = media::toQt(vertex.point + vertex.*handle);
    QPainterPath stalk(media::toQt(vertex.point));
    stalk.lineTo(tip);
    strokeWithHalo(painter, stalk);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(curveMarkColor());
    painter.drawPolygon(QPolygonF({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}).translated(tip));
}

bool isOnMark(PointF mark, QPointF position)
{
    return QLineF(media::toQt(mark), position).length() <= pressTolerance + 1;
}

} // namespace footlight::views
