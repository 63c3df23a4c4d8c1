#include "views/stage/Snapping.h"

#include "views/document/Document.h"
#include "views/stage/StageScene.h"

#include <QPainter>

#include <set>

namespace footlight::views {

std::vector<Point> snapPoints(const Rect& box)
{
    return {box.topLeft(), box.topLeft() + Point{box.width() / 2, box.height() / 2}, {box.right, box.bottom}};
}

Snapper::Snapper(const StageScene& scene)
    : m_scene(scene)
{
    if (const Size stage = scene.picture().size; scene.options().snapsToStage)
        addLinesThrough({{0, 0}, {stage.width, stage.height}});
    if (!scene.options().showsGuides || !scene.options().snapsToGuides)
        return;
    for (const movie::Guide& guide : scene.document().movie().settings().guides)
        m_axes.at(guide.isVertical ? 0 : 1).lines.push_back(guide.position);
}

Snapper::Snapper(const StageScene& scene, const std::vector<SpanId>& moving)
    : Snapper(scene)
{
    if (scene.options().snapsToStage)
        addLinesThrough(snapPoints(Rect::at({}, scene.picture().size)));
    const std::set<SpanId> skipped(moving.begin(), moving.end());
    for (const runtime::DisplayItem& item : scene.picture().items) {
        if (scene.options().snapsToSprites && !skipped.contains(item.span)) {
            addLinesThrough(snapPoints(item.bounds()));
            addLinesThrough({scene.locOf(item.span)});
        }
    }
}

Point Snapper::snapped(const std::vector<Point>& points, Point by, bool isFreeAcross, bool isFreeDown)
{
    for (Axis& axis : m_axes) {
        axis.met.reset();
        if (!m_scene.isHeld(Qt::Key_G) && (axis.coordinate == &Point::x ? isFreeAcross : isFreeDown))
            by.*axis.coordinate += pull(axis, points, by);
    }
    return by;
}

void Snapper::paint(QPainter& painter) const
{
    const QPoint at = m_scene.toView().map(QPoint(m_axes[0].met.value_or(0), m_axes[1].met.value_or(0)));
    painter.setPen(QColor(0xf0, 0x3e, 0xb0));
    if (m_axes[0].met)
        painter.drawLine(at.x(), 0, at.x(), painter.window().height());
    if (m_axes[1].met)
        painter.drawLine(0, at.y(), painter.window().width(), at.y());
}

void Snapper::addLinesThrough(const std::vector<Point>& points)
{
    for (Axis& axis : m_axes) {
        for (const Point point : points)
            axis.lines.push_back(point.*axis.coordinate);
    }
}

int Snapper::pull(Axis& axis, const std::vector<Point>& points, Point by) const
{
    const StageOptions& options = m_scene.options();
    double reach = pressTolerance / m_scene.zoom();
    int best = 0;
    for (const Point point : points) {
        const int place = (point + by).*axis.coordinate;
        const auto offer = [&](int line) {
            if (std::abs(line - place) < reach) {
                best = line - place;
                reach = std::abs(best);
                axis.met = line;
            }
        };
        for (const int line : axis.lines)
            offer(line);
        if (options.showsGrid && options.snapsToGrid)
            offer(toCoordinate(1.0 * place / options.gridSize) * options.gridSize);
    }
    return best;
}

} // namespace footlight::views
