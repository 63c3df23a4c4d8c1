#include "views/stage/ParameterMarks.h"

#include "model/media/Conversions.h"
#include "views/canvas/Marks.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/form/Subject.h"
#include "views/stage/StageScene.h"

#include <QPainter>
#include <QPainterPath>

namespace footlight::views {

namespace {

constexpr double crosshairRadius = 8;
constexpr double arrowHeadLength = 13;
constexpr double looseArrowLength = 38;
constexpr int widestMarkLabel = 180;

/// The lower right corner first, so that a box of no size can be pulled open.
constexpr QPoint boxSides[] = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};

QPointF sideOfBox(const QRectF& box, QPoint side)
{
    return box.center() + QPointF(side.x() * box.width() / 2, side.y() * box.height() / 2);
}

/// Where the line from the box's center to a point crosses its edge; the center itself for a point inside it.
QPointF edgeToward(const QRectF& box, QPointF point)
{
    const QPointF way = point - box.center();
    const double reach = std::max(std::abs(way.x()) / std::max(box.width() / 2, 1.0),
                                  std::abs(way.y()) / std::max(box.height() / 2, 1.0));
    return reach > 1 ? box.center() + way / reach : box.center();
}

const movie::Span* spanNamedBy(const Document& document, const Literal& value)
{
    if (const auto* id = value.as<SpanId>())
        return document.movie().span(*id);
    const int* channel = value.as<int>();
    return channel && isSpriteChannel(*channel) ? document.movie().score().spanAt(*channel, document.frame()) : nullptr;
}

/// `looseBefore` counts the same sprite's arrows that reach nothing, which are set out one below another.
void aimArrow(ParameterMark& mark, const StageScene& scene, int& looseBefore)
{
    const SpanId ownerId = mark.handle.attachments.front().span;
    const runtime::DisplayItem* owner = scene.item(ownerId);
    const QRectF from = owner ? scene.outline(*owner).boundingRect()
                              : QRectF(scene.stageInView().topLeft() + QPointF(24, 24), QSizeF());
    const movie::Span* span = spanNamedBy(scene.document(), mark.handle.value);
    const runtime::DisplayItem* target = span && span->id != ownerId ? scene.item(span->id) : nullptr;
    if (target) {
        const QRectF to = scene.outline(*target).boundingRect();
        mark.arrow = {edgeToward(from, to.center()), edgeToward(to, from.center())};
        if (from.intersects(to) || mark.arrow.length() < 2 * arrowHeadLength)
            mark.arrow = {from.center(), to.center()};
        if (mark.arrow.length() < 2 * arrowHeadLength)
            mark.arrow.setP1(to.center() - QPointF(looseArrowLength, 0));
        return;
    }
    const auto* id = mark.handle.value.as<SpanId>();
    mark.isLoose = true;
    mark.isLost = id && *id && !span;
    // Below the middle of the side, where the sprite has a handle of its own.
    const QPointF root(from.right() + 4, from.center().y() + 14 + 22 * looseBefore++);
    mark.arrow = {root, root + QPointF(looseArrowLength, 0)};
    const MemberId member = movie::memberMeantBy(mark.handle.value);
    QString state = mark.isLost ? ParameterMark::tr("deleted") : ParameterMark::tr("none");
    if (span)
        state = spriteTitle(scene.document().movie(), *span);
    else if (member)
        state = ParameterMark::tr("any “%1”").arg(memberTitle(scene.document().movie(), member));
    else if (!mark.isLost && mark.handle.place.parts.front().format == playerFormat)
        state = ParameterMark::tr("the player");
    mark.caption = ParameterMark::tr("%1: %2").arg(mark.caption, state);
}

QRectF labelRect(const ParameterMark& mark, QSizeF size)
{
    if (mark.handle.place.kind == Place::Kind::Point)
        return {mark.box.topLeft() + QPointF(crosshairRadius + 3, crosshairRadius + 1), size};
    if (mark.handle.place.kind == Place::Kind::Rect)
        return {mark.box.topLeft() + QPointF(8, 8), size};
    if (mark.handle.place.kind == Place::Kind::Path)
        return mark.path.labelRect(size);
    if (mark.isLoose)
        return {mark.arrow.p2() + QPointF(5, -size.height() / 2), size};
    const bool isShort = mark.arrow.length() < size.width() + 3 * arrowHeadLength;
    return {mark.arrow.center() - QPointF(size.width() / 2, isShort ? -10 : size.height() / 2), size};
}

/// The label where it is, or else a little way off, whichever hides least of the sprites. A backdrop does not count.
QRectF clearOfSprites(const QRectF& label, const StageScene& scene)
{
    const auto hidden = [&](const QRectF& place) {
        double area = 0;
        for (const runtime::DisplayItem& item : scene.picture().items) {
            const QRectF box = scene.toView().mapRect(QRectF(media::toQt(item.bounds())));
            if (!box.contains(label.adjusted(0, -label.height(), 0, label.height())))
                area += (box & place).width() * (box & place).height();
        }
        return area;
    };
    const double step = label.height() + 4;
    return std::ranges::min({label, label.translated(0, step), label.translated(0, -step),
                             label.translated(0, 2 * step), label.translated(0, -2 * step)},
                            {}, hidden);
}

QPolygonF arrowHead(const QLineF& arrow)
{
    const QPointF back = (arrow.p1() - arrow.p2()) * (arrowHeadLength / std::max(arrow.length(), 1.0));
    const QPointF wing(back.y() / 2, -back.x() / 2);
    return QPolygonF({arrow.p2(), arrow.p2() + back + wing, arrow.p2() + back - wing});
}

/// Sets out a point, a box or a path.
void placeMark(ParameterMark& mark, const StageScene& scene)
{
    const Place& place = mark.handle.place;
    const runtime::DisplayItem* owner = place.isRelative() || place.kind == Place::Kind::Path
                                            ? scene.item(mark.handle.attachments.front().span)
                                            : nullptr;
    const bool isOnOwner = owner && place.isRelative();
    mark.toWorld = isOnOwner ? media::toQt(owner->transform) : QTransform();
    const QTransform toView = mark.toWorld * scene.toView();
    if (place.kind == Place::Kind::Path) {
        const Rect box = isOnOwner ? owner->rect : owner ? owner->bounds() : Rect::at({}, scene.picture().size);
        mark.path = PathMark(place.parts.front(), mark.handle.value, box, toView);
    } else if (const auto* point = mark.handle.value.as<PointF>()) {
        mark.box = QRectF(toView.map(QPointF(point->x, point->y)), QSizeF(0, 0));
    } else if (const auto* rect = mark.handle.value.as<RectF>()) {
        mark.box = toView.mapRect(QRectF(QPointF(rect->left, rect->top), QPointF(rect->right, rect->bottom)));
    }
}

} // namespace

std::optional<MarkGrip> ParameterMark::gripAt(QPointF position) const
{
    const auto isWithin = [&](QPointF point, double reach) { return QLineF(point, position).length() <= reach; };
    const auto whole = [](bool isHit) { return isHit ? std::optional(MarkGrip()) : std::nullopt; };
    if (handle.place.kind == Place::Kind::Sprite)
        return whole(isWithin(arrowHead(arrow).boundingRect().center(), arrowHeadLength - 2));
    if (handle.place.kind == Place::Kind::Point)
        return whole(isWithin(box.topLeft(), crosshairRadius + 2) || label.contains(position));
    if (handle.place.kind == Place::Kind::Path) {
        const std::optional<MarkGrip> corner = path.gripAt(position);
        return corner ? corner : whole(label.contains(position));
    }
    for (const QPoint side : boxSides) {
        if (isWithin(sideOfBox(box, side), pressTolerance + 2))
            return MarkGrip{side};
    }
    const QMarginsF edge(3, 3, 3, 3);
    return whole(label.contains(position) || ((box + edge).contains(position) && !(box - edge).contains(position)));
}

void ParameterMark::paint(QPainter& painter, bool isActive) const
{
    const QColor color = isLost ? refusalColor : behaviorColor;
    QPen pen(color, isActive ? 3 : 2);
    QPainterPath lines;
    painter.setPen(QPen(markInk, 1));
    painter.setBrush(isActive ? color.lighter(135) : color);
    if (handle.place.kind == Place::Kind::Point) {
        lines.addEllipse(box.topLeft(), crosshairRadius, crosshairRadius);
        for (const QPointF arm : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
            lines.moveTo(box.topLeft() + arm * 3);
            lines.lineTo(box.topLeft() + arm * (crosshairRadius + 6));
        }
        strokeMark(painter, lines, pen);
    } else if (handle.place.kind == Place::Kind::Rect) {
        lines.addRect(box);
        pen.setStyle(Qt::DashLine);
        strokeMark(painter, lines, pen);
        for (const QPoint side : boxSides)
            painter.drawRect(QRectF(sideOfBox(box, side) - QPointF(4, 4), QSizeF(8, 8)));
    } else if (handle.place.kind == Place::Kind::Path) {
        path.paint(painter, pen);
    } else {
        const QPolygonF head = arrowHead(arrow);
        lines.moveTo(arrow.p1());
        lines.lineTo((head[1] + head[2]) / 2);
        pen.setStyle(isLoose ? Qt::DotLine : Qt::SolidLine);
        strokeMark(painter, lines, pen);
        painter.drawEllipse(arrow.p1(), 3, 3);
        painter.drawPolygon(head);
    }
}

void ParameterMark::paintLabel(QPainter& painter) const
{
    painter.setPen(QPen(QColor(0, 0, 0, 70), 1));
    painter.setBrush(isLost ? refusalColor : behaviorColor);
    painter.drawRoundedRect(label, 4, 4);
    painter.setPen(isLost ? QColor(Qt::white) : markInk);
    painter.drawText(label, Qt::AlignCenter, caption);
}

std::vector<ParameterMark> layOutMarks(const StageScene& scene, std::vector<ParameterHandle> handles,
                                       const QFontMetrics& metrics, const QRect& view)
{
    std::vector<ParameterMark> marks;
    std::map<SpanId, int> looseArrows;
    for (ParameterHandle& handle : handles) {
        ParameterMark mark{.handle = std::move(handle)};
        mark.caption = metrics.elidedText(mark.handle.place.label, Qt::ElideRight, widestMarkLabel);

        if (mark.handle.place.kind == Place::Kind::Sprite)
            aimArrow(mark, scene, looseArrows[mark.handle.attachments.front().span]);
        else
            placeMark(mark, scene);
        if (mark.handle.place.kind == Place::Kind::Sprite && mark.handle.attachments.size() > 1)
            mark.caption = ParameterMark::tr("%1 (%2 sprites)").arg(mark.caption).arg(mark.handle.attachments.size());
        mark.caption = metrics.elidedText(mark.caption, Qt::ElideRight, 2 * widestMarkLabel);

        QRectF label = labelRect(mark, QSizeF(metrics.horizontalAdvance(mark.caption) + 10, metrics.height() + 2));
        if (mark.handle.place.kind == Place::Kind::Sprite)
            label = clearOfSprites(label, scene);
        // The label of a path that is out of sight would stand by nothing.
        const bool isOutOfSight = mark.handle.place.kind == Place::Kind::Path
                                  && !mark.path.bounds().adjusted(-1, -1, 1, 1).intersects(view);
        if (isOutOfSight)
            continue;
        label.moveBottomRight(
            {std::min<double>(label.right(), view.right()), std::min<double>(label.bottom(), view.bottom())});
        label.moveTopLeft({std::max<double>(label.left(), view.left()), std::max<double>(label.top(), view.top())});
        for (const ParameterMark& earlier : marks) {
            if (!earlier.label.intersects(label))
                continue;
            if (earlier.caption == mark.caption) {
                label = earlier.label;
                break;
            }
            label.moveTop(earlier.label.bottom() + 2);
        }
        mark.label = label;
        marks.push_back(std::move(mark));
    }
    return marks;
}

void paintCandidate(QPainter& painter, const QPolygonF& outline)
{
    painter.setPen(QPen(behaviorColor, outline.size() > 2 ? 3 : 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(translucent(behaviorColor, 50));
    painter.drawPolygon(outline);
}

} // namespace footlight::views
