#include "model/media/Renderer.h"

#include "model/media/Conversions.h"
#include "model/media/InkedImage.h"
#include "model/media/MediaCache.h"
#include "model/media/MemberPainting.h"
#include "model/media/Transitions.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace footlight::media {

namespace {

using runtime::DisplayItem;
using runtime::DisplayList;

/// A picture as a sprite needs it under a painter's transform.
struct ReadyPicture {
    QImage image;
    QPainter::RenderHints hints;

    void draw(QPainter& painter, const Rect& rect) const
    {
        if (const QPainter::RenderHints now = painter.renderHints(); now != hints) {
            painter.setRenderHints(now, false);
            painter.setRenderHints(hints);
        }
        if (fromQt(image.size()) == rect.size())
            painter.drawImage(QPointF(rect.left, rect.top), image);
        else if (!image.isNull())
            painter.drawImage(QRectF(toQt(rect)), image);
    }
};

ReadyPicture readyPicture(const QPainter& painter, const DisplayItem& item, MediaCache& media)
{
    if (item.rect.isEmpty())
        return {};
    const QTransform map = painter.deviceTransform();
    // Turning a picture blurs it, unless it has pixels to spare.
    const double detail = map.isRotating() ? 2 : 1;
    const Size wanted{toCoordinate(detail * item.rect.width() * std::hypot(map.m11(), map.m12())),
                      toCoordinate(detail * item.rect.height() * std::hypot(map.m21(), map.m22()))};
    ReadyPicture ready{media.image(*item.member->as<movie::Bitmap>(), wanted, sourceStyle(item.style),
                                   item.mask ? item.mask->as<movie::Bitmap>() : nullptr),
                       QPainter::TextAntialiasing};
    if (ready.image.isNull())
        return ready;
    // A whole enlargement keeps its pixels square, which is what pixel art wants, and is quicker too.
    const bool isWhole = wanted.width % ready.image.width() == 0 && wanted.height % ready.image.height() == 0;
    ready.hints.setFlag(QPainter::SmoothPixmapTransform, !isWhole || map.isRotating());
    ready.hints.setFlag(QPainter::Antialiasing, map.isRotating());
    return ready;
}

/// Paints upright pictures, which a stage may have a thousand of, looking each kind up only once.
class PlainPictures {
public:
    PlainPictures(QPainter& painter, MediaCache& media)
        : m_painter(painter)
        , m_media(media)
        , m_stage(painter.worldTransform())
        , m_toDevice(painter.deviceTransform())
        , m_device(m_toDevice.inverted() * m_stage)
    {
    }

    /// False for any other sprite.
    bool paint(const DisplayItem& item, double opacity)
    {
        if (!item.member->as<movie::Bitmap>() || item.mask || !item.transform.isShift())
            return false;
        Entry& entry = m_entries[item.member->id.value % m_entries.size()];
        if (!entry.item || entry.item->member != item.member || entry.item->style != item.style
            || entry.item->rect.size() != item.rect.size()) {
            if (item.style.readsDestination())
                return false;
            entry = entryFor(item);
        }
        m_painter.setOpacity(opacity * std::clamp(item.blend, 0, 100) / 100);
        if (entry.scaled.isNull()) {
            entry.picture.draw(m_painter, item.bounds());
            return true;
        }
        m_painter.setWorldTransform(m_device);
        m_painter.drawImage(m_toDevice.map(toQt(item.bounds().topLeft())), entry.scaled);
        m_painter.setWorldTransform(m_stage);
        return true;
    }

private:
    struct Entry {
        const DisplayItem* item = nullptr;
        ReadyPicture picture;
        QImage scaled; ///< In the device's pixels, in place of `picture`.
    };

    /// A stage that is fitted to its window has every picture to scale, and doing that once is several times quicker.
    Entry entryFor(const DisplayItem& item) const
    {
        constexpr int longestSide = 4096;
        const movie::Bitmap& bitmap = *item.member->as<movie::Bitmap>();
        const double scale = m_toDevice.m11();
        // Rounded up, so that no seam opens between two that touch.
        const Size size{toCoordinate(std::ceil(item.rect.width() * scale)),
                        toCoordinate(std::ceil(item.rect.height() * scale))};
        const bool isFitted = m_toDevice.type() == QTransform::TxScale && scale == m_toDevice.m22() && scale >= 0.5
                              && scale != std::floor(scale);
        if (isFitted && !bitmap.drawn && std::max(size.width, size.height) <= longestSide
            && item.rect.size() == m_media.naturalSize(*item.member))
            return {.item = &item, .scaled = m_media.scaledImage(bitmap, size, item.style)};
        return {&item, readyPicture(m_painter, item, m_media)};
    }

    QPainter& m_painter;
    MediaCache& m_media;
    QTransform m_stage;
    QTransform m_toDevice;
    QTransform m_device; ///< The world transform under which a unit is a pixel of the device.
    std::array<Entry, 32> m_entries;
};

void paintSprite(QPainter& painter, const DisplayItem& item, MediaCache& media, double opacity);

void paintParts(QPainter& painter, const DisplayItem& item, MediaCache& media)
{
    const std::optional<Transform> fromParts = item.partsTransform();
    if (!fromParts)
        return;
    painter.save();
    painter.setWorldTransform(toQt(*fromParts), true);
    const double opacity = painter.opacity();
    for (const DisplayItem& part : item.parts)
        paintSprite(painter, part, media, opacity);
    painter.restore();
}

/// A shape has its sprite's foreground color already, so no ink applies that again.
Color shapeColor(const InkStyle& style)
{
    const bool recolors = style.ink == Ink::NotCopy || style.ink == Ink::Darken || style.ink == Ink::Lighten;
    return recolors ? InkStyle{style.ink, black, style.background}.apply(style.foreground, white) : style.foreground;
}

/// Paints the sprite with an ink that does not read the destination. Leaves the painter's transform as it was.
void paintSource(QPainter& painter, const DisplayItem& item, MediaCache& media)
{
    const QTransform parent = painter.worldTransform();
    painter.setWorldTransform(toQt(item.placement()), true);
    const InkStyle style = sourceStyle(item.style);
    item.member->visit(
        [&](const movie::Shape& shape) {
            paintShape(painter, shape, toQt(item.rect.normalized()), toQt(shapeColor(item.style)));
        },
        [&](const movie::Text& text) {
            paintText(painter, *media.layout(text), item.rect.topLeft(), style, item.selection);
        },
        [&](const movie::Bitmap&) { readyPicture(painter, item, media).draw(painter, item.rect); },
        [&](const movie::FilmLoop&) { paintParts(painter, item, media); },
        [](const movie::OneOf<movie::Sound, movie::Transition, movie::Script, movie::Other> auto&) {});
    painter.setWorldTransform(parent);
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
    const QRect area = deviceArea(painter, toQt(item.paintedBounds())) & target->rect();
    QImage layer = paintLayer(painter, area, [&](QPainter& own) { paintSource(own, item, media); });
    if (!layer.isNull())
        drawLayer(painter, area, combinedImage(std::move(layer), target->copy(area), item.style));
}

std::vector<const DisplayItem*> itemsWithin(const DisplayList& picture, const QRect& visible)
{
    std::vector<const DisplayItem*> within;
    const Rect seen = picture.view.inverted().value_or(Transform()).bounds(fromQt(visible));
    for (const DisplayItem& item : picture.items) {
        const Rect own = item.paintedBounds();
        if (own.left < seen.right && own.right > seen.left && own.top < seen.bottom && own.bottom > seen.top)
            within.push_back(&item);
    }
    return within;
}

void paintItems(QPainter& painter, const DisplayList& picture, const std::vector<const DisplayItem*>& items,
                MediaCache& media)
{
    const double opacity = painter.opacity();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRect(QPoint(), toQt(picture.size)), toQt(picture.color));
    painter.setWorldTransform(toQt(picture.view), true);
    PlainPictures plain(painter, media);
    for (const DisplayItem* item : items) {
        if (!plain.paint(*item, opacity))
            paintSprite(painter, *item, media, opacity);
    }
}

bool readsBehind(const DisplayItem& item)
{
    return (item.style.ink != Ink::Copy && item.style.readsDestination())
           || (!item.parts.empty() && std::ranges::any_of(item.parts, readsBehind));
}

void paintRunningTransition(QPainter& painter, const DisplayList& picture, MediaCache& media)
{
    const runtime::RunningTransition& transition = *picture.transition;
    const QRect stage(QPoint(), toQt(picture.size));
    // Zoomed far in, whole stages at the true resolution would be too much to hold.
    constexpr double longestSide = 4096;
    const QTransform map = painter.deviceTransform();
    const double scale = std::min(std::hypot(map.m11(), map.m12()),
                                  std::max(longestSide / std::max(stage.width(), stage.height()), 1.0));
    const QImage from = media.stageImage(*transition.from, scale);
    const QImage to = media.stageImage(picture, scale);
    QRect area = stage;
    if (transition.effect.changeArea) {
        DisplayList still = picture;
        still.transition.reset();
        area = regionOf(runtime::SceneChanges::between(*transition.from, still)).boundingRect();
        painter.drawImage(QRectF(stage), to);
    }
    if (!area.isEmpty())
        paintTransition(painter, from, to, area, transition.effect, transition.progress);
}

} // namespace

void paintStage(QPainter& painter, const DisplayList& picture, MediaCache& media)
{
    const QRect stage(QPoint(), toQt(picture.size));
    painter.save();
    // A clip slows every blit, so there is none where the device's own edges will do.
    const QRectF window = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
    if (!QRectF(stage).contains(window))
        painter.setClipRect(stage, Qt::IntersectClip);
    const QRect visible = (painter.hasClipping() ? painter.clipBoundingRect() & window : window).toAlignedRect();
    const std::vector<const DisplayItem*> items = itemsWithin(picture, visible);
    const auto needsLayer = [](const DisplayItem* item) { return readsBehind(*item); };
    if (picture.transition) {
        paintRunningTransition(painter, picture, media);
    } else if (targetImage(painter) || std::ranges::none_of(items, needsLayer)) {
        paintItems(painter, picture, items, media);
    } else {
        const QRect area = deviceArea(painter, visible);
        drawLayer(painter, area,
                  paintLayer(painter, area, [&](QPainter& own) { paintItems(own, picture, items, media); }));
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

QRegion regionOf(const runtime::SceneChanges& changes)
{
    QRegion region;
    for (const Rect& area : changes.areas())
        region += toQt(area);
    return region;
}

} // namespace footlight::media
