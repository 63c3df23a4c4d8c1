#include "model/media/InkedImage.h"

#include "model/media/Conversions.h"

#include <QPainter>

namespace footlight::media {

namespace {

std::uint32_t recoloredPixel(std::uint32_t pixel, Color color)
{
    return (pixel & 0xff000000U) | (color.argb() & 0xffffffU);
}

} // namespace

InkStyle sourceStyle(const InkStyle& style)
{
    if (style.readsDestination() || style.ink == Ink::Mask)
        return {};
    return style.ink == Ink::Blend ? InkStyle{Ink::Copy, style.foreground, style.background} : style;
}

QImage inkedImage(const QImage& image, const InkStyle& style)
{
    if (style == InkStyle{})
        return image;
    Pixels pixels = style.ink == Ink::Matte ? matted(fromQt(image)) : fromQt(image);
    for (std::uint32_t& pixel : pixels.argb) {
        const Color color = Color::fromArgb(pixel);
        const Color inked = style.apply(color, white);
        const bool isBackground = color == style.background || inked == style.background;
        pixel = style.ink == Ink::BackgroundTransparent && isBackground ? 0 : recoloredPixel(pixel, inked);
    }
    return toQt(pixels);
}

QImage maskedImage(const QImage& image, const QImage& mask, const QRectF& place)
{
    if (image.isNull())
        return image;
    QImage coverage(image.size(), QImage::Format_RGB32);
    coverage.fill(Qt::white);
    QPainter(&coverage).drawImage(place, mask);
    const Pixels grays = fromQt(coverage);
    Pixels pixels = fromQt(image);
    for (std::size_t index = 0; index < pixels.argb.size(); ++index) {
        std::uint32_t& pixel = pixels.argb[index];
        const std::uint32_t alpha = qAlpha(pixel) * (255 - qGray(grays.argb[index])) / 255;
        pixel = alpha << 24 | (pixel & 0xffffffU);
    }
    return toQt(pixels);
}

QImage combinedImage(QImage source, const QImage& destination, const InkStyle& style)
{
    source.convertTo(QImage::Format_ARGB32);
    const QImage behind = destination.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < source.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(source.scanLine(y));
        const auto* under = reinterpret_cast<const QRgb*>(behind.constScanLine(y));
        for (int x = 0; x < source.width(); ++x) {
            if (qAlpha(row[x]) != 0)
                row[x] = recoloredPixel(row[x], style.apply(Color::fromArgb(row[x]), Color::fromArgb(under[x])));
        }
    }
    return source;
}

} // namespace footlight::media
