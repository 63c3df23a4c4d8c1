#include "views/stage/PathMark.h"

#include "model/media/Conversions.h"
#include "views/form/Paths.h"

#include <QPainter>
#include <QPainterPath>

namespace footlight::views {

namespace {

constexpr double cornerRadius = 4.5;
constexpr double cornerReach = 7;

} // namespace

PathMark::PathMark(const PropertySpec& spec, const Literal& value, const Rect& box, const QTransform& toView)
    : m_corners(cornersOf(value))
    , m_isClosed(isOutline(spec))
    , m_isSuggestion(m_corners.empty())
{
    // A little way in, clear of the sprite's own handles.
    const Point inset{box.width() / 6, box.height() / 6};
    if (m_isSuggestion)
        m_corners
            = firstCorners(spec, {box.left + inset.x, box.top + inset.y, box.right - inset.x, box.bottom - inset.y});
    for (const PointF corner : m_corners)
        m_inView << toView.map(media::toQt(corner));
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const QPointF plus = toView.map(media::toQt(cornerAfter(m_corners, index, m_isClosed)));
        if (QLineF(plus, m_inView.at(index)).length() >= (m_isClosed ? 2.5 : 2) * cornerReach)
            m_pluses.emplace_back(index, plus);
    }
}

QRectF PathMark::labelRect(QSizeF size) const
{
    const QRectF box = bounds();
    return {QPointF(box.center().x() - size.width() / 2, box.bottom() + 2 * cornerReach), size};
}

std::optional<MarkGrip> PathMark::gripAt(QPointF position) const
{
    const auto distance = [position](QPointF point) { return QLineF(point, position).length(); };
    const auto nearest = std::ranges::min_element(m_inView, {}, distance);
    if (nearest != m_inView.end() && distance(*nearest) <= cornerReach)
        return MarkGrip{.corner = nearest - m_inView.begin()};
    for (const auto& [before, plus] : m_pluses) {
        if (distance(plus) <= cornerReach)
            return MarkGrip{.corner = before, .addsCorner = true};
    }
    return std::nullopt;
}

void PathMark::paint(QPainter& painter, QPen pen) const
{
    QPainterPath line;
    line.addPolygon(m_inView);
    if (m_isClosed)
        line.closeSubpath();
    pen.setStyle(m_isSuggestion ? Qt::DotLine : Qt::SolidLine);
    strokeMark(painter, line, pen);
    for (const QPointF& corner : m_inView)
        painter.drawEllipse(corner, cornerRadius, cornerRadius);
    painter.setBrush(Qt::white);
    for (const auto& [before, plus] : m_pluses) {
        painter.drawEllipse(plus, cornerRadius, cornerRadius);
        for (const QPointF arm : {QPointF(2.5, 0), QPointF(0, 2.5)})
            painter.drawLine(plus - arm, plus + arm);
    }
}

} // namespace footlight::views
