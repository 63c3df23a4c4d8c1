#include "views/stage/VectorCombining.h"

#include "model/movie/VectorGeometry.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/SpanSets.h"
#include "model/movie/score/VectorFitting.h"
#include "views/document/Document.h"
#include "views/stage/ShownVector.h"
#include "views/stage/StageScene.h"
#include "views/stage/VectorLooks.h"

#include <QPainterPathStroker>
#include <QTransform>

namespace footlight::views {

namespace {

/// Qt flattens a line's round ends coarsely, so areas are worked out this much enlarged.
constexpr double combiningZoom = 20;

bool isBareLine(const movie::VectorShape& shape)
{
    return !hasClosedCurve(shape) && shape.stroke.width > 0;
}

QPainterPath enlargedArea(const ShownVector& shown, const Transform& placement)
{
    QPainterPath contour = QTransform::fromScale(combiningZoom, combiningZoom).map(shown.contour(0.02));
    if (!isBareLine(shown.shape))
        return contour;
    constexpr std::array caps{Qt::RoundCap, Qt::FlatCap, Qt::SquareCap};
    constexpr std::array joins{Qt::RoundJoin, Qt::MiterJoin, Qt::BevelJoin};
    const movie::Stroke& stroke = shown.shape.stroke;
    QPainterPathStroker stroker;
    stroker.setWidth(stroke.width * PointF{placement.m11, placement.m12}.length() * combiningZoom);
    stroker.setCapStyle(caps.at(static_cast<std::size_t>(stroke.cap)));
    stroker.setJoinStyle(joins.at(static_cast<std::size_t>(stroke.join)));
    return stroker.createStroke(contour).simplified();
}

std::vector<movie::Curve> curvesAround(const QPainterPath& area)
{
    std::vector<movie::Curve> curves;
    for (const QPolygonF& polygon : area.toSubpathPolygons()) {
        std::vector<PointF> points;
        points.reserve(polygon.size());
        for (const QPointF point : polygon)
            points.push_back({point.x() / combiningZoom, point.y() / combiningZoom});
        if (movie::Curve curve = movie::curveOfOutline(points); !curve.vertices.empty())
            curves.push_back(std::move(curve));
    }
    return curves;
}

/// The shapes that only these sprites showed leave the Cast with them.
Result<movie::Movie> withoutPieces(const movie::Movie& movie, std::span<const SpanId> pieces, Frame frame)
{
    Result<movie::Movie> rest = movie::replaceSpans(movie, {}, pieces);
    if (!rest)
        return rest;
    const movie::MemberUses uses = movie::allUses(*rest);
    std::vector<MemberId> spent;
    for (const SpanId piece : pieces) {
        const movie::Member* member = movie.member(movie.span(piece)->memberAt(frame));
        if (member && movie::isUnused(*member, uses))
            spent.push_back(member->id);
    }
    return movie::deleteMembers(*rest, spent);
}

} // namespace

Result<movie::Movie> combinedShapes(const StageScene& scene, std::span<const SpanId> sprites, Combination how)
{
    std::optional<ShownVector> base;
    QPainterPath area;
    for (const SpanId id : sprites) {
        const runtime::DisplayItem* item = scene.item(id);
        const std::optional<ShownVector> shown = item ? ShownVector::of(*item) : std::nullopt;
        if (!shown)
            return Error{translated("Only shapes that are in this frame can be combined.")};
        const QPainterPath own = enlargedArea(*shown, item->transform);
        area = !base || how == Combination::Union ? area.united(own) : area.subtracted(own);
        if (!base)
            base = shown;
    }
    std::vector<movie::Curve> curves = curvesAround(area);
    if (!base || curves.empty())
        return Error{translated("Nothing would be left. The shapes in front are cut out of the one at the back.")};

    movie::mapCurves(curves, base->fromStage);
    movie::VectorShape shape{.curves = std::move(curves), .fill = base->shape.fill, .stroke = base->shape.stroke};
    if (isBareLine(base->shape)) {
        shape.fill = {.color = shape.stroke.color, .opacity = shape.stroke.opacity};
        shape.stroke = {.width = 0};
    }
    Result<movie::Movie> rest = withoutPieces(scene.document().settledMovie(), sprites.subspan(1), scene.scope().frame);
    return rest ? movie::reshapeSprite(*rest, *base, scene.scope(), std::move(shape), true) : rest;
}

} // namespace footlight::views
