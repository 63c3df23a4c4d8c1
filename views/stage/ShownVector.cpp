#include "views/stage/ShownVector.h"

#include "model/media/Conversions.h"
#include "model/movie/VectorGeometry.h"
#include "views/document/Document.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"

#include <QLineF>

namespace footlight::views {

std::optional<ShownVector> ShownVector::of(const runtime::DisplayItem& item)
{
    ShownVector shown;
    shown.sprite = item.span;
    if (const auto* vector = item.member->as<movie::VectorShape>()) {
        shown.shape = *vector;
        shown.size = item.rect.size();
        shown.toStage = Transform::fitting(RectF::of(vector->box()), RectF::of(item.rect));
    } else if (const auto* plain = item.member->as<movie::Shape>()) {
        shown.shape = movie::vectorShapeOf(*plain, item.rect.size(), item.style.foreground);
        shown.size = shown.shape.box().size();
        shown.toStage = Transform::shift(item.rect.topLeft());
    } else {
        return std::nullopt;
    }
    shown.toStage = shown.toStage.then(item.placement());
    const std::optional<Transform> inverse = shown.toStage.inverted();
    if (!inverse)
        return std::nullopt;
    shown.fromStage = *inverse;
    return shown;
}

std::optional<ShownVector> ShownVector::selectedIn(const StageScene& scene)
{
    const runtime::DisplayItem* item = loneFreeSprite(scene);
    return item ? of(*item) : std::nullopt;
}

std::vector<movie::Curve> ShownVector::curvesInView(const StageScene& scene) const
{
    std::vector<movie::Curve> curves = shape.curves;
    movie::mapCurves(curves, toStage.then(media::fromQt(scene.toView())));
    return curves;
}

QPainterPath ShownVector::contour(double tolerance) const
{
    const RectF stretched = RectF::of(Rect::at({}, size));
    const Transform map = Transform::fitting(stretched, RectF::of(shape.box())).then(toStage);
    const double growth = std::max(PointF{map.m11, map.m12}.length(), PointF{map.m21, map.m22}.length());
    QPainterPath path;
    for (const movie::Polyline& line : movie::flattened(shape, stretched, tolerance / growth)) {
        QPolygonF polygon;
        for (const PointF point : line.points)
            polygon << media::toQt(map.map(point));
        path.addPolygon(polygon);
        if (line.isClosed)
            path.closeSubpath();
    }
    return path;
}

Result<movie::Movie> ShownVector::withCurves(const StageScene& scene, std::vector<movie::Curve> curves) const
{
    movie::VectorShape changed = shape;
    if (curves != shape.curves)
        changed.polygon.reset();
    changed.curves = std::move(curves);
    return movie::reshapeSprite(scene.document().settledMovie(), *this, scene.scope(), std::move(changed));
}

const runtime::DisplayItem* loneFreeSprite(const StageScene& scene)
{
    const std::vector<SpanId>& selected = scene.document().selection().spans;
    return selected.size() == 1 && !scene.isLocked(selected.front()) ? scene.item(selected.front()) : nullptr;
}

PointF stagePlace(const StageScene& scene, QPointF position)
{
    const QPointF place = scene.toStage(position);
    return {place.x(), place.y()};
}

PointF snappedPlace(const StageScene& scene, Snapper& snapper, PointF place)
{
    const Point whole = place.rounded();
    const Point snapped = snapper.snapped({Point()}, whole);
    if (scene.zoom() <= 1)
        return snapped;
    const auto part
        = [](double exact, int plain, int pulled) { return pulled == plain ? std::round(exact * 20) / 20 : pulled; };
    return {part(place.x, whole.x, snapped.x), part(place.y, whole.y, snapped.y)};
}

PointF atEvenAngle(PointF way)
{
    QLineF line({}, media::toQt(way));
    line.setAngle(std::round(line.angle() / 45) * 45);
    return {std::round(line.dx() * 100) / 100, std::round(line.dy() * 100) / 100};
}

} // namespace footlight::views
