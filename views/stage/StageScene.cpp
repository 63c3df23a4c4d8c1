#include "views/stage/StageScene.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/VectorGeometry.h"
#include "model/movie/score/Rigs.h"
#include "model/runtime/scene/Particles.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/stage/MaskMarks.h"
#include "views/stage/SceneryMarks.h"

#include <QPainterPath>

#include <ranges>

namespace footlight::views {

namespace {

QPainterPath pathThrough(const QPolygonF& points)
{
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

bool isNearPath(const QPainterPath& path, QPointF position, double width)
{
    QPainterPathStroker stroker;
    stroker.setWidth(width + 2 * pressTolerance);
    return stroker.createStroke(path).contains(position);
}

/// Other sprites lie all over it, so its box alone does not pick it. A blank tile map has only its box.
bool isScenery(const runtime::DisplayItem& item)
{
    const auto* map = item.member->as<movie::TileMap>();
    return item.member->as<movie::Camera>() || (map && map->cells != movie::TileCells());
}

/// Adds a picture without a file, which is drawn as a placeholder, for each sprite whose member cannot be shown.
void addStandIns(runtime::DisplayList& picture, const movie::Movie& movie, media::MediaCache& media, Frame frame)
{
    for (Channel channel = movie.score().lastChannel(); channel > 0; --channel) {
        const movie::Span* span = movie.score().activeSpanAt(channel, frame);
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

QList<QPoint> cornerSides(const runtime::DisplayItem& item)
{
    const movie::Shape* line = lineOf(item);
    if (!line)
        return {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const int slope = line->lineDirection == movie::LineDirection::Falling ? 1 : -1;
    return {{-1, -slope}, {1, slope}};
}

StageScene::StageScene(Document& document, media::MediaCache& media)
    : m_document(document)
    , m_media(media)
{
}

void StageScene::setTyping(std::optional<Typing> typing)
{
    m_typing = std::move(typing);
    invalidate();
}

movie::PoseScope StageScene::scope() const
{
    return {m_document.frame(), m_document.editsFrameOnly(),
            [this](const movie::Member& member) { return m_media.naturalSize(member); }};
}

const runtime::DisplayList& StageScene::picture() const
{
    if (!m_picture) {
        m_picture = runtime::authoredPicture(m_document.movie(), m_media, m_document.frame());
        addStandIns(*m_picture, m_document.movie(), m_media, m_document.frame());
        for (runtime::DisplayItem& item : m_picture->items) {
            if (!m_typing || item.span != m_typing->span)
                continue;
            item.member = m_typing->member;
            item.rect = Rect::at(item.rect.topLeft(), m_media.naturalSize(*item.member));
            item.blend = 100;
            if (m_typing->selection.start != m_typing->selection.end)
                item.selection = m_typing->selection;
        }
        m_surroundings = surroundingsOf(m_document.movie(), m_media);
        m_withLooks = m_looks.appliedTo(*m_picture, m_document.movie(), m_media, m_document.frame());
        showLiveParticles();
    }
    return *m_picture;
}

const runtime::DisplayList& StageScene::paintedPicture() const
{
    const runtime::DisplayList& authored = picture();
    return m_withLooks ? *m_withLooks : authored;
}

Rect StageScene::advanceParticles()
{
    constexpr int framesBeforeRepeating = 1'000'000;
    picture();
    m_particleFrames = (m_particleFrames + 1) % framesBeforeRepeating;
    return showLiveParticles();
}

Rect StageScene::showLiveParticles() const
{
    std::optional<Rect> changed;
    for (std::size_t index = 0; index < m_picture->items.size(); ++index) {
        const runtime::DisplayItem& source = m_picture->items[index];
        const auto* emitter = source.member->as<movie::Emitter>();
        if (!emitter
            || (!isSelected(m_document, source.span)
                && std::ranges::count(m_document.selection().members, source.member->id) == 0))
            continue;
        if (!m_withLooks)
            m_withLooks = m_picture;
        runtime::DisplayItem& shown = m_withLooks->items[index] = source;
        const runtime::Look look{.elapsed = movie::maxParticleLife + m_particleFrames};
        shown.parts = runtime::particlesOf(source, look, m_document.movie(), m_media);
        changed = shown.paintedBounds().united(changed.value_or(shown.paintedBounds()));
    }
    const Rect now = changed.value_or(Rect());
    return now.united(std::exchange(m_particleArea, now));
}

bool StageScene::hasCamera() const
{
    if (!m_hasCamera)
        m_hasCamera = findCamera();
    return *m_hasCamera;
}

bool StageScene::findCamera() const
{
    const movie::Movie& movie = m_document.movie();
    for (Channel channel = m_document.isInClip() ? 0 : movie.score().lastChannel(); channel > 0; --channel) {
        const movie::Span* span = movie.score().activeSpanAt(channel, m_document.frame());
        const movie::Member* member = span ? movie.member(span->memberAt(m_document.frame())) : nullptr;
        if (member && member->as<movie::Camera>())
            return true;
    }
    return false;
}

const Surroundings& StageScene::surroundings() const
{
    picture();
    return m_surroundings;
}

QPolygonF StageScene::stageOutline() const
{
    const QRectF stage(QPointF(), media::toQt(m_document.movie().settings().stageSize));
    return media::toQt(surroundings().toStage).inverted().map(QPolygonF(stage));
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

bool StageScene::isLocked(SpanId span) const
{
    return m_document.movie().score().isLocked(*m_document.movie().span(span));
}

Point StageScene::locOf(SpanId span) const
{
    const movie::Span& sprite = *m_document.movie().span(span);
    const Transform carry = movie::carryOf(m_document.movie().score(), sprite, m_document.frame());
    return carry.map(sprite.poseAt(m_document.frame(), {}).loc).rounded();
}

Rect StageScene::boundsOf(const std::vector<SpanId>& spans) const
{
    std::optional<Rect> bounds;
    for (const SpanId span : spans) {
        if (const runtime::DisplayItem* sprite = item(span))
            bounds = sprite->bounds().united(bounds.value_or(sprite->bounds()));
    }
    return bounds.value_or(Rect{});
}

QPointF StageScene::sideInView(const runtime::DisplayItem& item, QPoint side) const
{
    const Rect& rect = item.rect;
    const QPointF point(rect.left + rect.width() * (side.x() + 1) / 2.0,
                        rect.top + rect.height() * (side.y() + 1) / 2.0);
    return m_toView.map(media::toQt(item.placement()).map(point));
}

QPolygonF StageScene::outline(const runtime::DisplayItem& item) const
{
    QPolygonF corners;
    for (const QPoint side : cornerSides(item))
        corners << sideInView(item, side);
    return corners;
}

SpanId StageScene::spriteAt(QPointF position) const
{
    const runtime::DisplayItem* found = frontmostAt(picture(), position, false);
    return found ? found->span : SpanId();
}

const runtime::DisplayItem* StageScene::anySpriteAt(const runtime::DisplayList& shown, QPointF position) const
{
    return frontmostAt(shown, position, true);
}

const runtime::DisplayItem* StageScene::frontmostAt(const runtime::DisplayList& shown, QPointF position,
                                                    bool takesLocked) const
{
    const runtime::DisplayItem* showing = nullptr;
    const runtime::DisplayItem* boxed = nullptr;
    const Point pixel = media::fromQt((toStage(position) - QPointF(0.5, 0.5)).toPoint());
    for (const runtime::DisplayItem& item : std::views::reverse(shown.items)) {
        // A playing movie may have sprites that are not in the score.
        if (!m_document.movie().span(item.span) || !(takesLocked || isPickable(item.span)))
            continue;
        if (item.member->as<movie::Camera>()) {
            // Its marks are drawn over all else, and only while editing.
            if (&shown == &picture() && (isNearEdge(item, position, 0) || cameraLabel(*this, item).contains(position)))
                return &item;
        } else if (item.masking.own != 0) {
            // Inside its outline, what it masks comes first until the mask is selected.
            const QPainterPath edge = &shown == &picture() ? maskOutline(*this, item) : QPainterPath();
            if (isNearPath(edge, position, 0)
                || (!showing && isSelected(m_document, item.span) && edge.contains(position)))
                return &item;
            if (!boxed && edge.contains(position))
                boxed = &item;
        } else if (!runtime::masksLetThrough(shown.items, item, pixel, m_media)) {
            continue;
        } else if (!showing && shows(item, position)) {
            showing = &item;
        } else if (!showing && !boxed && !isScenery(item) && outline(item).containsPoint(position, Qt::OddEvenFill)) {
            boxed = &item;
        }
    }
    return showing ? showing : boxed;
}

std::vector<SpanId> StageScene::spritesTouching(const QRectF& band) const
{
    std::vector<SpanId> touched;
    for (const runtime::DisplayItem& item : picture().items) {
        const bool isInBand = isScenery(item) ? band.contains(outline(item).boundingRect())
                                              : pathThrough(outline(item)).intersects(band);
        if (isPickable(item.span) && isInBand)
            touched.push_back(item.span);
    }
    return touched;
}

bool StageScene::isPickable(SpanId span) const
{
    return !isLocked(span) || isHeld(Qt::Key_L);
}

bool StageScene::isNearEdge(const runtime::DisplayItem& item, QPointF position, int lineSize) const
{
    return isNearPath(pathThrough(outline(item)), position, lineSize * zoom());
}

bool StageScene::shows(const runtime::DisplayItem& item, QPointF position) const
{
    if (const auto* vector = item.member->as<movie::VectorShape>()) {
        const QTransform toView = media::toQt(item.placement()) * m_toView;
        const QPointF own = toView.inverted().map(position);
        return toView.isInvertible()
               && movie::isOnVectorShape(*vector, RectF::of(item.rect), {own.x(), own.y()},
                                         pressTolerance / std::sqrt(std::abs(toView.determinant())));
    }
    const auto* shape = item.member->as<movie::Shape>();
    if (shape && (lineOf(item) || (!shape->filled && shape->kind != movie::ShapeKind::Oval)))
        return isNearEdge(item, position, shape->lineSize);
    // Under the Matte ink an oval is hit only where it is, which is what a designer means whatever the ink.
    runtime::DisplayItem probe = item;
    if (shape)
        probe.style.ink = Ink::Matte;
    return probe.isHit(media::fromQt((toStage(position) - QPointF(0.5, 0.5)).toPoint()), m_media);
}

} // namespace footlight::views
