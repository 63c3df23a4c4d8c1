#include "views/paint/Brushwork.h"

#include "model/base/Pixels.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace footlight::views {

namespace {

/// `amount` out of 255 of the way from one premultiplied pixel to another.
QRgb mixedPixel(QRgb from, QRgb to, int amount)
{
    const auto part = [amount](int first, int last) { return (first * (255 - amount) + last * amount + 127) / 255; };
    return qRgba(part(qRed(from), qRed(to)), part(qGreen(from), qGreen(to)), part(qBlue(from), qBlue(to)),
                 part(qAlpha(from), qAlpha(to)));
}

/// A premultiplied pixel laid over a solid color.
QRgb pixelOverColor(QRgb pixel, QRgb color)
{
    return pixel + mixedPixel(color, 0, qAlpha(pixel));
}

int pixelDistance(QRgb one, QRgb other)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))});
}

/// How much of a pixel this far from the nib's center it covers, from 0 to 1.
double nibCoverage(const Nib& nib, double distance)
{
    const double radius = nib.size / 2.0;
    if (nib.edge == Nib::Edge::Pixel)
        return distance <= radius ? 1 : 0;
    if (nib.edge == Nib::Edge::Smooth)
        return std::clamp(radius + 0.5 - distance, 0.0, 1.0);
    const double depth = std::clamp((radius + 0.5 - distance) / (radius * 0.85 + 0.5), 0.0, 1.0);
    return depth * depth * (3 - 2 * depth);
}

/// The nearest place where a nib of this size covers whole pixels evenly.
QPointF onPixelGrid(QPointF point, int size)
{
    return size % 2 == 1 ? QPointF(qFloor(point.x()) + 0.5, qFloor(point.y()) + 0.5) : QPointF(point.toPoint());
}

} // namespace

Stroke::Stroke(const QImage& before, const Nib& nib, QPointF start)
    : m_before(before)
    , m_coverage(before.size(), QImage::Format_Alpha8)
    , m_nib(nib)
    , m_end(start)
{
    m_coverage.fill(0U);
}

void Stroke::extend(QImage& image, QPointF to)
{
    const bool isCrisp = m_nib.edge == Nib::Edge::Pixel;
    const QLineF path
        = isCrisp ? QLineF(onPixelGrid(m_end, m_nib.size), onPixelGrid(to, m_nib.size)) : QLineF(m_end, to);
    m_end = to;
    // In short pieces, so that the work follows the line and not the rectangle around it. A thin pencil goes pixel by
    // pixel, which keeps its diagonals even.
    const bool isStamped = isCrisp && m_nib.size <= 4;
    const double reach = std::max(std::abs(path.dx()), std::abs(path.dy()));
    const int pieces = std::max(qCeil(reach / (isStamped ? 1 : m_nib.size + 8)), 1);
    for (int piece = 1; piece <= pieces; ++piece) {
        const QPointF end = path.pointAt(1.0 * piece / pieces);
        const QPointF stamp = onPixelGrid(end, m_nib.size);
        cover(image, isStamped ? QLineF(stamp, stamp) : QLineF(path.pointAt((piece - 1.0) / pieces), end));
    }
}

void Stroke::cover(QImage& image, QLineF line)
{
    const double margin = m_nib.size / 2.0 + 1;
    const QRect area
        = QRectF(line.p1(), line.p2()).normalized().adjusted(-margin, -margin, margin, margin).toAlignedRect()
          & image.rect();
    const double dx = line.dx();
    const double dy = line.dy();
    const double lengthSquared = std::max(dx * dx + dy * dy, 1e-9);
    const QRgb ink = m_nib.erases ? 0 : m_nib.color.rgb();
    const int opacity = m_nib.color.alpha();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* before = reinterpret_cast<const QRgb*>(m_before.constScanLine(y));
        auto* after = reinterpret_cast<QRgb*>(image.scanLine(y));
        uchar* covered = m_coverage.scanLine(y);
        for (int x = area.left(); x <= area.right(); ++x) {
            const double across = x + 0.5 - line.x1();
            const double down = y + 0.5 - line.y1();
            const double along = std::clamp((across * dx + down * dy) / lengthSquared, 0.0, 1.0);
            const int amount = qRound(nibCoverage(m_nib, std::hypot(across - along * dx, down - along * dy)) * opacity);
            if (amount > covered[x]) {
                covered[x] = static_cast<uchar>(amount);
                after[x] = mixedPixel(before[x], ink, amount);
            }
        }
    }
}

void fillArea(QImage& image, QPoint start, const QColor& color, int tolerance)
{
    if (!image.valid(start))
        return;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const Rect bounds{0, 0, image.width(), image.height()};
    const auto indexOf = [&](Point point) { return static_cast<std::size_t>(point.y) * bounds.right + point.x; };
    const QRgb target = pixels[indexOf({start.x(), start.y()})];
    const QRgb ink = color.rgb();
    const int opacity = color.alpha();
    std::vector<bool> isSeen(indexOf({0, bounds.bottom}));
    flood({start.x(), start.y()}, [&](Point point) {
        if (!bounds.contains(point) || isSeen[indexOf(point)])
            return false;
        isSeen[indexOf(point)] = true;
        QRgb& pixel = pixels[indexOf(point)];
        const bool isInside = pixelDistance(pixel, target) * 100 <= tolerance * 255;
        // In a clear area the paint goes behind the half-clear rim of an outline, so that no gap shows between them.
        if (qAlpha(target) == 0)
            pixel = mixedPixel(pixel, isInside && qAlpha(pixel) == 255 ? ink : pixelOverColor(pixel, ink), opacity);
        else if (isInside)
            pixel = mixedPixel(pixel, ink, opacity);
        return isInside;
    });
}

void drawFigure(QImage& image, Figure figure, QPoint from, QPoint to, const Nib& nib, bool isFilled)
{
    if (figure == Figure::Line) {
        const QPointF middle(0.5, 0.5);
        Stroke stroke(image, nib, from + middle);
        stroke.extend(image, from + middle);
        stroke.extend(image, to + middle);
        return;
    }
    QPainterPath path;
    const auto add = [&](const QRectF& rect) { figure == Figure::Oval ? path.addEllipse(rect) : path.addRect(rect); };
    const QRectF outer = QRect::span(from, to);
    const QRectF inner = outer.adjusted(nib.size, nib.size, -nib.size, -nib.size);
    add(outer);
    if (!isFilled && !inner.isEmpty())
        add(inner);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, nib.edge != Nib::Edge::Pixel);
    painter.fillPath(path, nib.color);
}

} // namespace footlight::views
