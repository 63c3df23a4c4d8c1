#include "views/stage/ParameterDrag.h"

#include "model/media/Conversions.h"
#include "views/document/Document.h"
#include "views/form/Paths.h"
#include "views/stage/PlacePicker.h"
#include "views/stage/StageScene.h"

#include <QPainter>

namespace footlight::views {

ParameterDrag::ParameterDrag(const StageScene& scene, ParameterMark mark, MarkGrip grip, QPointF press)
    : m_scene(scene)
    , m_mark(std::move(mark))
    , m_grip(grip)
    , m_from(scene.toStage(press))
    , m_before(scene.document().movie())
    // A point is aimed at a detail of a picture, from which the picture's edges and center must not pull it.
    , m_snapper(m_mark.handle.place.kind == Place::Kind::Rect ? Snapper(scene, {}) : Snapper(scene))
{
}

void ParameterDrag::drag(QPointF position, Qt::KeyboardModifiers modifiers)
{
    const Point by = shiftTo(position, modifiers);
    const Place& place = m_mark.handle.place;
    if (place.kind == Place::Kind::Path)
        return bendPath(by);
    const Literal value = place.joined(place.split(paintsItsMark() ? retargeted(position) : shifted(by)));
    m_scene.document().preview(m_mark.handle.movedTo(m_before, value));
    setHint(placeInWords(m_before, place, value));
}

QString ParameterDrag::title() const
{
    return tr("Change %1").arg(m_mark.handle.place.label);
}

void ParameterDrag::paint(QPainter& painter) const
{
    if (paintsItsMark()) {
        paintCandidate(painter, m_candidate);
        m_mark.paint(painter, true);
    }
    m_snapper.paint(painter);
}

void ParameterDrag::takeBack()
{
    m_scene.document().preview(m_before);
}

bool ParameterDrag::holds(const ParameterMark& mark) const
{
    return mark.handle.place.parts.front().key == m_mark.handle.place.parts.front().key
           && mark.handle.attachments.front() == m_mark.handle.attachments.front();
}

Result<movie::Movie> ParameterDrag::withCornerAdded() const
{
    return m_mark.handle.movedTo(m_before, pathOf(corners()));
}

Result<movie::Movie> ParameterDrag::withCornerRemoved() const
{
    return m_mark.handle.movedTo(m_before, pathOf(withoutCorner(corners(), *m_grip.corner, m_mark.path.isClosed())));
}

std::vector<PointF> ParameterDrag::corners() const
{
    std::vector<PointF> all = m_mark.path.corners();
    if (m_grip.addsCorner) {
        const PointF added = cornerAfter(all, *m_grip.corner, m_mark.path.isClosed());
        all.insert(all.begin() + *m_grip.corner + 1, added);
    }
    return all;
}

Point ParameterDrag::shiftTo(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    const QTransform fromWorld = m_mark.toWorld.inverted();
    const Point by = media::fromQt((fromWorld.map(m_scene.toStage(position)) - fromWorld.map(m_from)).toPoint());
    if (!modifiers.testFlag(Qt::ShiftModifier))
        return by;
    return std::abs(by.x) >= std::abs(by.y) ? Point{by.x, 0} : Point{0, by.y};
}

Point ParameterDrag::snapped(const std::vector<Point>& points, Point by)
{
    // The lines to snap to are the world's, and mean nothing to a sprite that is turned or scaled.
    if (m_mark.toWorld.type() > QTransform::TxTranslate)
        return by;
    std::vector<Point> inWorld;
    inWorld.reserve(points.size());
    for (const Point point : points)
        inWorld.push_back(media::fromQt(m_mark.toWorld.map(media::toQt(point))));
    return m_snapper.snapped(inWorld, by, by.x != 0, by.y != 0);
}

void ParameterDrag::bendPath(Point by)
{
    std::vector<PointF> all = corners();
    const std::span<PointF> moving
        = m_grip.corner ? std::span(all).subspan(*m_grip.corner + (m_grip.addsCorner ? 1 : 0), 1) : std::span(all);
    by = snapped({moving.front().rounded()}, by);
    for (PointF& corner : moving)
        corner = corner + by;
    m_scene.document().preview(m_mark.handle.movedTo(m_before, pathOf(all)));
    setHint(placeInWords(m_before, m_mark.handle.place, {moving.front()}));
}

Literal ParameterDrag::shifted(Point by)
{
    const auto whole = [](double x, double y) { return Point{toCoordinate(x), toCoordinate(y)}; };
    if (const auto* point = m_mark.handle.value.as<PointF>()) {
        by = snapped({whole(point->x, point->y)}, by);
        return {PointF{point->x + by.x, point->y + by.y}};
    }
    const auto upright = [](const RectF& box) {
        return RectF{std::min(box.left, box.right), std::min(box.top, box.bottom), std::max(box.left, box.right),
                     std::max(box.top, box.bottom)};
    };
    RectF box = upright(*m_mark.handle.value.as<RectF>());
    if (m_grip.side.isNull()) {
        by = snapped({whole(box.left, box.top), whole(box.right, box.bottom)}, by);
        return {RectF{box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y}};
    }
    double& across = m_grip.side.x() < 0 ? box.left : box.right;
    double& down = m_grip.side.y() < 0 ? box.top : box.bottom;
    by = {m_grip.side.x() != 0 ? by.x : 0, m_grip.side.y() != 0 ? by.y : 0};
    by = snapped({whole(across, down)}, by);
    across += by.x;
    down += by.y;
    return {upright(box)};
}

Literal ParameterDrag::retargeted(QPointF position)
{
    const SpanId owner = m_mark.handle.attachments.front().span;
    const runtime::DisplayItem* item = m_scene.anySpriteAt(m_scene.picture(), position);
    if (item && item->span == owner)
        item = nullptr;
    m_candidate = item ? m_scene.outline(*item) : QPolygonF();
    m_mark.arrow.setP2(position);
    m_mark.isLoose = !item;
    m_mark.isLost = false;
    return item ? Literal{item->span} : Literal{0};
}

} // namespace footlight::views
