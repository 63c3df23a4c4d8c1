#include "views/stage/Handles.h"

#include "model/media/Conversions.h"
#include "views/document/Document.h"
#include "views/stage/Arranging.h"
#include "views/stage/StageScene.h"

#include <QPainter>

#include <array>

namespace footlight::views {

namespace {

constexpr double stalkLength = 22;

const runtime::DisplayItem* handledSprite(const StageScene& scene)
{
    const std::vector<SpanId>& selected = scene.document().selection().spans;
    const bool isTransforming = scene.tool() == Tool::Select || scene.tool() == Tool::Rotate;
    if (!isTransforming || selected.size() != 1 || scene.isLocked(selected.front()) || scene.isTyping())
        return nullptr;
    return scene.item(selected.front());
}

/// Null unless the tool puts one box round several sprites.
QRectF groupInView(const StageScene& scene)
{
    const std::optional<Rect> box
        = scene.tool() == Tool::Select || scene.tool() == Tool::Rotate ? groupBox(scene) : std::nullopt;
    // A little way out, clear of the sprites' own borders.
    return box ? scene.toView().mapRect(QRectF(media::toQt(*box))).adjusted(-6, -6, 6, 6) : QRectF();
}

std::vector<Handle> handlesOfGroup(const StageScene& scene)
{
    const QRectF box = groupInView(scene);
    if (box.isNull())
        return {};
    const QPointF top(box.center().x(), box.top());
    std::vector<Handle> handles{{Handle::Kind::Rotate, {0, -1}, top - QPointF(0, stalkLength), top}};
    for (const QPoint side : {QPoint(-1, -1), QPoint(1, -1), QPoint(1, 1), QPoint(-1, 1)}) {
        const QPointF corner = box.center() + QPointF(side.x() * box.width(), side.y() * box.height()) / 2;
        handles.push_back(
            {scene.tool() == Tool::Rotate ? Handle::Kind::Rotate : Handle::Kind::Resize, side, corner, corner});
    }
    return handles;
}

} // namespace

std::vector<Handle> handlesOf(const StageScene& scene)
{
    const runtime::DisplayItem* sprite = handledSprite(scene);
    if (!sprite)
        return handlesOfGroup(scene);
    const bool turns = scene.tool() == Tool::Rotate;
    QList<QPoint> sides = cornerSides(*sprite);
    // On a small sprite more handles would leave nothing to move it by. A thin bar has room between them.
    const auto isRoomy = [&](int length, int breadth) {
        const double unit = pressTolerance / scene.zoom();
        return !lineOf(*sprite) && (length > 8 * unit || (length > 2 * unit && breadth > 12 * unit));
    };
    if (isRoomy(sprite->rect.width(), sprite->rect.height()))
        sides << QPoint(-1, 0) << QPoint(1, 0);
    if (isRoomy(sprite->rect.height(), sprite->rect.width()))
        sides << QPoint(0, -1) << QPoint(0, 1);
    const auto* text = sprite->member->as<movie::Text>();
    if (text && text->adjustsHeight && !turns)
        sides = {{-1, 0}, {1, 0}};

    std::vector<Handle> handles;
    for (const QPoint side : std::as_const(sides)) {
        const Handle::Kind turning = side.manhattanLength() == 2 ? Handle::Kind::Rotate : Handle::Kind::Skew;
        const QPointF position = scene.sideInView(*sprite, side);
        handles.push_back({turns ? turning : Handle::Kind::Resize, side, position, position});
    }
    QLineF stalk(scene.sideInView(*sprite, {}), scene.sideInView(*sprite, {0, -1}));
    if (!turns && !lineOf(*sprite) && !stalk.isNull()) {
        const QPointF root = stalk.p2();
        stalk.setLength(stalk.length() + stalkLength);
        handles.push_back({Handle::Kind::Rotate, {0, -1}, stalk.p2(), root});
    }
    if (turns) {
        const QPointF pivot = scene.toView().map(QPointF(media::toQt(scene.locOf(sprite->span))));
        // A shape's is at first on its corner, whose handle gives way.
        std::erase_if(handles, [&](const Handle& each) { return QLineF(each.position, pivot).length() < 2; });
        handles.insert(handles.begin(), {Handle::Kind::Pivot, {}, pivot, pivot});
    }
    return handles;
}

std::optional<Handle> handleAt(const StageScene& scene, QPointF position)
{
    for (const Handle& handle : handlesOf(scene)) {
        if (QLineF(handle.position, position).length() <= pressTolerance + 1)
            return handle;
    }
    return std::nullopt;
}

Qt::CursorShape handleCursor(const StageScene& scene, const Handle& handle)
{
    if (handle.kind == Handle::Kind::Rotate)
        return Qt::CrossCursor;
    if (handle.kind == Handle::Kind::Pivot)
        return Qt::SizeAllCursor;
    const Transform map = handledSprite(scene) ? handledSprite(scene)->transform : Transform();
    const QPoint way = handle.kind == Handle::Kind::Skew ? handle.side.transposed() : handle.side;
    const QLineF pull(0, 0, map.m11 * way.x() + map.m21 * way.y(), map.m12 * way.x() + map.m22 * way.y());
    constexpr std::array arrows{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    return arrows.at(qRound(pull.angle() / 45) % arrows.size());
}

void paintHandles(QPainter& painter, const StageScene& scene, const QColor& accent)
{
    painter.setPen(QPen(accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    if (const QRectF box = groupInView(scene); !box.isNull())
        painter.drawRect(box);
    painter.setBrush(Qt::white);
    const std::vector<Handle> handles = handlesOf(scene);
    for (const Handle& handle : handles)
        painter.drawLine(handle.root, handle.position);
    for (const Handle& handle : handles) {
        if (handle.kind == Handle::Kind::Resize)
            painter.drawRoundedRect(QRectF(handle.position - QPointF(3.5, 3.5), QSizeF(7, 7)), 1.5, 1.5);
        else if (handle.kind != Handle::Kind::Skew)
            painter.drawEllipse(handle.position, 4.5, 4.5);
        else
            painter.drawPolygon(QPolygonF({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}).translated(handle.position));
    }
}

} // namespace footlight::views
