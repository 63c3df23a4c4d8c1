#include "model/media/Renderer.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"

#include <QPaintEngine>
#include <QPainter>

namespace footlight::media {

namespace {

using Composing = std::function<std::vector<draw::Quad>(const compose::Target&)>;

/// A painter holds on to its image's pixels, so asking for them must not make a copy.
draw::Surface surfaceOf(const QImage& image)
{
    return {reinterpret_cast<std::uint32_t*>(const_cast<uchar*>(image.constBits())), fromQt(image.size()),
            image.bytesPerLine() / static_cast<qsizetype>(sizeof(std::uint32_t))};
}

/// The image behind a window, a pixmap or an image, if its pixels are laid out as the canvas needs.
const QImage* imageBehind(const QPainter& painter)
{
    const QPaintDevice* device = painter.paintEngine()->paintDevice();
    const auto* image = device->devType() == QInternal::Image ? static_cast<const QImage*>(device) : nullptr;
    const bool suits
        = image && (image->format() == QImage::Format_RGB32 || image->format() == QImage::Format_ARGB32_Premultiplied);
    return suits ? image : nullptr;
}

/// Draws straight into the painter's device, which saves copying every frame, or else by way of a layer.
void paintComposed(QPainter& painter, MediaCache& media, const Composing& compose)
{
    const QTransform toDevice = painter.deviceTransform();
    painter.save();
    painter.setWorldTransform({});
    const QTransform plainToDevice = painter.deviceTransform();
    const QPaintDevice& device = *painter.paintEngine()->paintDevice();
    const QRect bounds(0, 0, device.width(), device.height());
    QRegion region = bounds;
    if (painter.hasClipping())
        region &= plainToDevice.map(painter.clipRegion());
    if (const QRegion repainted = painter.paintEngine()->systemClip(); !repainted.isEmpty())
        region &= repainted;

    compose::Target target{fromQt(toDevice), fromQt(bounds)};
    for (const QRect& rect : region)
        target.areas.push_back(fromQt(rect));
    if (const QImage* image = imageBehind(painter)) {
        media.canvas().draw(surfaceOf(*image), compose(target), target.areas);
    } else {
        QImage layer(bounds.size(), QImage::Format_ARGB32_Premultiplied);
        layer.fill(Qt::transparent);
        media.canvas().draw(surfaceOf(layer), compose(target), target.areas);
        painter.setWorldTransform(plainToDevice.inverted());
        painter.drawImage(QPoint(), layer);
    }
    painter.restore();
}

} // namespace

void paintStage(QPainter& painter, const runtime::DisplayList& picture, MediaCache& media)
{
    paintComposed(painter, media,
                  [&](const compose::Target& target) { return media.compositor().stage(picture, target); });
}

void paintItems(QPainter& painter, std::span<const runtime::DisplayItem> items, MediaCache& media)
{
    paintComposed(painter, media,
                  [&](const compose::Target& target) { return media.compositor().sprites(items, target); });
}

QImage renderStage(const runtime::DisplayList& picture, MediaCache& media, double scale)
{
    const Transform zoom = Transform::scale(scale, scale);
    const Rect bounds = zoom.bounds(RectF::of(Rect::at({}, picture.size))).snapped();
    QImage image(toQt(bounds.size()), QImage::Format_RGB32);
    media.canvas().draw(surfaceOf(image), media.compositor().stage(picture, compose::Target::whole(zoom, bounds)));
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
