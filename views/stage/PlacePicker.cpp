#include "views/stage/PlacePicker.h"

#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/stage/ParameterMarks.h"
#include "views/stage/StageScene.h"

#include <QPainter>

#include <cmath>

namespace footlight::views {

std::optional<Literal> PlacePicker::value() const
{
    if (place.kind == Place::Kind::Sprite) {
        const runtime::DisplayItem* item = scene.anySpriteAt(picture, pointer);
        return item ? std::optional(Literal{item->span}) : std::nullopt;
    }
    const auto pixelAt = [this](QPointF position) {
        const QPointF point = toStage.inverted().map(scene.toStage(position));
        return PointF{std::floor(point.x()), std::floor(point.y())};
    };
    const PointF to = pixelAt(pointer);
    if (place.kind == Place::Kind::Point)
        return Literal{to};
    const PointF from = pixelAt(press.value_or(pointer));
    if (from.x == to.x || from.y == to.y)
        return std::nullopt;
    return Literal{
        RectF{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x), std::max(from.y, to.y)}};
}

QString PlacePicker::hint() const
{
    if (const std::optional<Literal> chosen = value())
        return placeInWords(scene.document().movie(), place, *chosen);
    return (place.kind == Place::Kind::Rect ? tr("%1: drag out a box, or press Esc")
                                            : tr("%1: click a sprite, or press Esc"))
        .arg(place.label);
}

void PlacePicker::paint(QPainter& painter) const
{
    if (place.kind == Place::Kind::Rect && press)
        paintCandidate(painter, QRectF(*press, pointer).normalized());
    if (place.kind != Place::Kind::Sprite)
        return;
    if (const runtime::DisplayItem* item = scene.anySpriteAt(picture, pointer))
        paintCandidate(painter, scene.outline(*item));
}

QString placeInWords(const movie::Movie& movie, const Place& place, const Literal& value)
{
    QString words = PlacePicker::tr("none");
    if (const auto* point = value.as<PointF>())
        words = PlacePicker::tr("%1, %2").arg(point->x).arg(point->y);
    else if (const auto* rect = value.as<RectF>())
        words = PlacePicker::tr("%1, %2 to %3, %4").arg(rect->left).arg(rect->top).arg(rect->right).arg(rect->bottom);
    else if (const movie::Span* span = value.as<SpanId>() ? movie.span(*value.as<SpanId>()) : nullptr)
        words = spriteTitle(movie, *span);
    return PlacePicker::tr("%1: %2").arg(place.label, words);
}

} // namespace footlight::views
