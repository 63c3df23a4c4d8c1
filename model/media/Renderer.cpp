#include "model/media/Renderer.h"

#include "model/media/Conversions.h"
#include "model/media/InkedImage.h"
#include "model/media/MediaCache.h"
#include "model/media/MemberPainting.h"

#include <QPainter>

#include <cmath>

namespace footlight::media {

namespace {

using runtime::DisplayItem;
using runtime::DisplayList;

void paintPicture(QPainter& painter, const DisplayItem& item, const InkStyle& style, MediaCache& media)
{
    if (item.rect.isEmpty())
        return;
    const QTransform map = painter.deviceTransform();
    // Turning a picture blurs it, unless it has pixels to spare.
    const double detail = map.isRotating() ? 2 : 1;
    const Size wanted{toCoordinate(detail * item.rect.width() * std::hypot(map.m11(), map.m12())),
                      toCoordinate(detail * item.rect.height() * std::hypot(map.m21(), map.m22()))};
    const QImage image = media.image(*item.member->as<movie::Bitmap>(), wanted, style,
                                     item.mask ? item.mask->as<movie::Bitmap>() : nullptr);
    if (image.isNull())
        return;
    // A whole enlargement keeps its pixels square, which is what pixel art wants, and is quicker too.
    const bool isWhole = wanted.width % image.width() == 0 && wanted.height % image.height() == 0;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isWhole || map.isRotating());
    painter.setRenderHint(QPainter::Antialiasing, map.isRotating());
    painter.drawImage(QRectF(toQt(item.rect)), image);
}

void paintSprite(QPainter& painter, const DisplayItem& item, MediaCache& media, double opacity);

void paintFilmLoop(QPainter& painter, const DisplayItem& item, Size natural, MediaCache& media)
{
    if (natural.isEmpty())
        return;
    painter.save();
    painter.translate(item.rect.left, item.rect.top);
    painter.scale(1.0 * item.rect.width() / natural.width, 1.0 * item.rect.height() / natural.height);
    const double opacity = painter.opacity();
    for (const DisplayItem& part : item.parts)
        paintSprite(painter, part, media, opacity);
    painter.restore();
}

/// Paints the sprite with an ink that does not read the destination. Leaves the painter's transform as it was.
void paintSource(QPainter& painter, const DisplayItem& item, MediaCache& media)
{
    const QTransform stage = painter.worldTransform();
    const bool isTransformed = item.transform != Transform{};
    if (isTransformed)
        painter.setWorldTransform(toQt(item.transform), true);
    const InkStyle style = sourceStyle(item.style);
    if (const auto* shape = item.member->as<movie::Shape>()) {
        // A shape has its sprite's colour already, so of the recolouring inks only Not Copy is left to apply.
        const Color color = style.ink == Ink::NotCopy ? style.apply(style.foreground, white) : item.style.foreground;
        paintShape(painter, *shape, toQt(item.rect.normalized()), toQt(color));
    } else if (const auto* text = item.member->as<movie::Text>()) {
        paintText(painter, *media.layout(*text), item.rect.topLeft(), style, item.selection);
    } else if (item.member->as<movie::Bitmap>()) {
        paintPicture(painter, item, style, media);
    } else if (const auto* filmLoop = item.member->as<movie::FilmLoop>()) {
        paintFilmLoop(painter, item, filmLoop->size, media);
    }
    if (isTransformed)
        painter.setWorldTransform(stage);
}

/// The device's pixels that lie under part of the stage and inside the painter's clip.
QRect deviceArea(const QPainter& painter, QRectF part)
{
    if (painter.hasClipping())
        part &= painter.clipBoundingRect();
    return painter.deviceTransform().mapRect(part).toAlignedRect();
}

/// A clear image of those pixels of the painter's device, with what `paint` puts there.
template <typename Paint>
QImage paintLayer(const QPainter& painter, const QRect& area, Paint paint)
{
    QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (layer.isNull())
        return layer;
    layer.fill(Qt::transparent);
    QPainter own(&layer);
    own.setWorldTransform(painter.deviceTransform() * QTransform::fromTranslate(-area.left(), -area.top()));
    paint(own);
    own.end();
    return layer;
}

void drawLayer(QPainter& painter, const QRect& area, const QImage& layer)
{
    const QTransform stage = painter.worldTransform();
    painter.setWorldTransform(painter.deviceTransform().inverted() * stage);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area.topLeft(), layer);
    painter.setWorldTransform(stage);
}

const QImage* targetImage(const QPainter& painter)
{
    return painter.device()->devType() == QInternal::Image ? static_cast<const QImage*>(painter.device()) : nullptr;
}

void paintSprite(QPainter& painter, const DisplayItem& item, MediaCache& media, double opacity)
{
    if (item.blend <= 0)
        return;
    painter.setOpacity(opacity * std::min(item.blend, 100) / 100);
    const QImage* target = item.style.readsDestination() ? targetImage(painter) : nullptr;
    if (!target) {
        paintSource(painter, item, media);
        return;
    }
    const QRect area = deviceArea(painter, paintedBounds(item)) & target->rect();
    QImage layer = paintLayer(painter, area, [&](QPainter& own) { paintSource(own, item, media); });
    if (!layer.isNull())
        drawLayer(painter, area, combinedImage(std::move(layer), target->copy(area), item.style));
}

void paintClippedStage(QPainter& painter, const DisplayList& picture, MediaCache& media, const QRect& visible)
{
    const double opacity = painter.opacity();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRect(QPoint(), toQt(picture.size)), toQt(picture.color));
    for (const DisplayItem& item : picture.items) {
        if (paintedBounds(item).intersects(visible))
            paintSprite(painter, item, media, opacity);
    }
}

} // namespace

void paintStage(QPainter& painter, const DisplayList& picture, MediaCache& media)
{
    const QRect stage(QPoint(), toQt(picture.size));
    painter.save();
    painter.setClipRect(stage, Qt::IntersectClip);
    const QRectF window = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
    const QRect visible = (painter.clipBoundingRect() & window).toAlignedRect();
    const auto readsBehind = [&](const DisplayItem& item) {
        return item.style.readsDestination() && paintedBounds(item).intersects(visible);
    };
    if (targetImage(painter) || std::ranges::none_of(picture.items, readsBehind)) {
        paintClippedStage(painter, picture, media, visible);
    } else {
        const QRect area = deviceArea(painter, visible);
        drawLayer(painter, area,
                  paintLayer(painter, area, [&](QPainter& own) { paintClippedStage(own, picture, media, visible); }));
    }
    painter.restore();
}

void paintItem(QPainter& painter, const DisplayItem& item, MediaCache& media)
{
    painter.save();
    paintSprite(painter, item, media, painter.opacity());
    painter.restore();
}

QImage renderStage(const DisplayList& picture, MediaCache& media, double scale)
{
    QImage image(toQt(picture.size) * scale, QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(toQt(picture.color));
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintStage(painter, picture, media);
    painter.end();
    return image;
}

QRect paintedBounds(const DisplayItem& item)
{
    const auto* shape = item.member->as<movie::Shape>();
    const int stroke
        = shape && shape->kind == movie::ShapeKind::Line ? std::clamp(shape->lineSize, 0, maxCoordinate) : 0;
    const int reach = stroke / 2 + 2;
    const Rect own = item.rect.normalized();
    Rect grown{own.left - reach, own.top - reach, own.right + reach, own.bottom + reach};
    if (const auto* filmLoop = item.member->as<movie::FilmLoop>(); filmLoop && !filmLoop->size.isEmpty()) {
        // Its members may have grown since the loop was made.
        const QTransform toStage(1.0 * item.rect.width() / filmLoop->size.width, 0, 0,
                                 1.0 * item.rect.height() / filmLoop->size.height, item.rect.left, item.rect.top);
        QRect all = toQt(grown);
        for (const DisplayItem& part : item.parts)
            all |= toStage.mapRect(QRectF(paintedBounds(part))).toAlignedRect();
        grown = fromQt(all);
    }
    return toQt(item.transform == Transform{} ? grown : item.transform.bounds(grown));
}

QRegion changedRegion(const DisplayList& before, const DisplayList& after)
{
    const QRect stage(QPoint(), toQt(after.size));
    if (before.size != after.size || before.color != after.color || before.passage != after.passage)
        return stage | QRect(QPoint(), toQt(before.size));

    // Whatever is left unmarked is the same sprites in the same order, however the lists were sorted.
    std::vector<QRect> marked;
    auto old = before.items.begin();
    auto fresh = after.items.begin();
    while (old != before.items.end() || fresh != after.items.end()) {
        const bool takesOld
            = fresh == after.items.end() || (old != before.items.end() && old->channel <= fresh->channel);
        const bool takesFresh = !takesOld || (fresh != after.items.end() && old->channel == fresh->channel);
        const bool isSame = takesOld && takesFresh && *old == *fresh;
        if (takesOld && !isSame)
            marked.push_back(paintedBounds(*old) & stage);
        if (takesFresh && !isSame)
            marked.push_back(paintedBounds(*fresh) & stage);
        old += takesOld ? 1 : 0;
        fresh += takesFresh ? 1 : 0;
    }

    // Clipping to many small pieces costs more than it saves.
    constexpr std::size_t mostPieces = 48;
    QRegion region;
    QRect bounds;
    for (const QRect& rect : marked) {
        bounds |= rect;
        if (marked.size() <= mostPieces)
            region += rect;
    }
    return marked.size() <= mostPieces ? region : bounds;
}

} // namespace footlight::media
