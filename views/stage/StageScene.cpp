#include "views/stage/StageScene.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "views/Document.h"
#include "views/MemberLooks.h"

#include <QPainterPath>

#include <ranges>

namespace footlight::views {

namespace {

/// How far from a line or a handle a press may miss, in the view's pixels.
constexpr double pressTolerance = 5;

QPointF pointOnSide(const Rect& rect, QPoint side)
{
    return {rect.left + rect.width() * (side.x() + 1) / 2.0, rect.top + rect.height() * (side.y() + 1) / 2.0};
}

QList<QPoint> cornerSides(const runtime::DisplayItem& item)
{
    const movie::Shape* line = lineOf(item);
    if (!line)
        return {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const int slope = line->lineDirection == movie::LineDirection::Falling ? 1 : -1;
    return {{-1, -slope}, {1, slope}};
}

QPainterPath pathThrough(const QPolygonF& points)
{
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

/// Adds a picture without a file, which is drawn as a placeholder, for each sprite whose member cannot be shown.
void addStandIns(runtime::DisplayList& picture, const movie::Movie& movie, media::MediaCache& media, Frame frame)
{
    for (Channel channel = movie.lastChannel(); channel > 0; --channel) {
        const movie::Span* span = movie.spanAt(channel, frame);
        const MemberId id = span ? span->memberAt(frame) : MemberId{};
        if (!id || (movie.member(id) && isVisual(movie.member(id)->type())))
            continue;
        const auto standIn = std::make_shared<const movie::Member>(
            movie::Member{.name = memberTitle(movie, id).toStdString(), .content = movie::Bitmap{}});
        const Size size = media.naturalSize(*standIn);
        picture.items.insert(std::ranges::lower_bound(picture.items, channel, {}, &runtime::DisplayItem::channel),
                             {.channel = channel,
                              .span = span->id,
                              .member = standIn,
                              .rect = runtime::placedRect(*standIn, size, span->poseAt(frame, size))});
    }
}

} // namespace

bool isStandIn(const runtime::DisplayItem& item)
{
    return !item.member->id;
}

const movie::Shape* lineOf(const runtime::DisplayItem& item)
{
    const auto* shape = item.member->as<movie::Shape>();
    return shape && shape->kind == movie::ShapeKind::Line ? shape : nullptr;
}

StageScene::StageScene(Document& document, media::MediaCache& media)
    : m_document(document)
    , m_media(media)
{
}

const runtime::DisplayList& StageScene::picture() const
{
    if (!m_picture) {
        m_picture = runtime::authoredPicture(m_document.movie(), m_media, m_document.frame());
        addStandIns(*m_picture, m_document.movie(), m_media, m_document.frame());
    }
    return *m_picture;
}

QRectF StageScene::stageInView() const
{
    return m_toView.mapRect(QRectF(QPointF(), media::toQt(m_document.movie().settings().stageSize)));
}

const runtime::DisplayItem* StageScene::item(SpanId span) const
{
    const auto found = std::ranges::find(picture().items, span, &runtime::DisplayItem::span);
    return found == picture().items.end() ? nullptr : &*found;
}

QPolygonF StageScene::outline(const runtime::DisplayItem& item) const
{
    QPolygonF corners;
    for (const QPoint side : cornerSides(item))
        corners << pointOnSide(item.rect, side);
    return (media::toQt(item.transform) * m_toView).map(corners);
}

SpanId StageScene::spriteAt(QPointF position) const
{
    SpanId boxed;
    for (const runtime::DisplayItem& item : std::views::reverse(picture().items)) {
        if (shows(item, position))
            return item.span;
        if (!boxed && outline(item).containsPoint(position, Qt::OddEvenFill))
            boxed = item.span;
    }
    return boxed;
}

std::vector<SpanId> StageScene::spritesTouching(const QRectF& band) const
{
    std::vector<SpanId> touched;
    for (const runtime::DisplayItem& item : picture().items) {
        if (pathThrough(outline(item)).intersects(band))
            touched.push_back(item.span);
    }
    return touched;
}

std::vector<ResizeHandle> StageScene::handles() const
{
    const std::vector<SpanId>& selected = m_document.selection().spans;
    const runtime::DisplayItem* sprite = selected.size() == 1 ? item(selected.front()) : nullptr;
    if (!sprite)
        return {};
    QList<QPoint> sides = cornerSides(*sprite);
    // On a small sprite more handles would leave nothing to move it by.
    const auto isRoomy = [this](int length) { return length * zoom() > 8 * pressTolerance; };
    if (!lineOf(*sprite) && isRoomy(sprite->rect.width()))
        sides << QPoint(-1, 0) << QPoint(1, 0);
    if (!lineOf(*sprite) && isRoomy(sprite->rect.height()))
        sides << QPoint(0, -1) << QPoint(0, 1);
    const auto* text = sprite->member->as<movie::Text>();
    if (text && text->adjustsHeight)
        sides = {{-1, 0}, {1, 0}};
    const QTransform map = media::toQt(sprite->transform) * m_toView;
    std::vector<ResizeHandle> handles;
    for (const QPoint side : std::as_const(sides))
        handles.push_back({side, map.map(pointOnSide(sprite->rect, side))});
    return handles;
}

std::optional<ResizeHandle> StageScene::handleAt(QPointF position) const
{
    for (const ResizeHandle& handle : handles()) {
        if (QLineF(handle.position, position).length() <= pressTolerance + 1)
            return handle;
    }
    return std::nullopt;
}

bool StageScene::shows(const runtime::DisplayItem& item, QPointF position) const
{
    const auto* shape = item.member->as<movie::Shape>();
    if (shape && (lineOf(item) || (!shape->filled && shape->kind != movie::ShapeKind::Oval))) {
        QPainterPathStroker stroker;
        stroker.setWidth(shape->lineSize * zoom() + 2 * pressTolerance);
        return stroker.createStroke(pathThrough(outline(item))).contains(position);
    }
    // Under the Matte ink an oval is hit only where it is, which is what a designer means whatever the ink.
    runtime::DisplayItem probe = item;
    if (shape)
        probe.style.ink = Ink::Matte;
    return probe.isHit(media::fromQt((toStage(position) - QPointF(0.5, 0.5)).toPoint()), m_media);
}

} // namespace footlight::views
