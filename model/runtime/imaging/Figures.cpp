#include "model/runtime/imaging/Figures.h"

#include "model/base/Maths.h"
#include "model/draw/Blending.h"

#include <algorithm>
#include <cmath>

namespace footlight::runtime {

namespace {

/// How far a point is outside a closed figure; negative inside.
double distanceOutside(const Figure& figure, PointF point)
{
    const RectF& rect = figure.rect;
    const double halfWidth = std::abs(rect.right - rect.left) / 2;
    const double halfHeight = std::abs(rect.bottom - rect.top) / 2;
    const double x = std::abs(point.x - (rect.left + rect.right) / 2);
    const double y = std::abs(point.y - (rect.top + rect.bottom) / 2);
    if (figure.kind == movie::ShapeKind::Oval) {
        // The level of the ellipse's equation over its slope, which is close to the true distance near the edge.
        const double level = maths::hypot(x / halfWidth, y / halfHeight);
        const double slope = maths::hypot(x / (halfWidth * halfWidth), y / (halfHeight * halfHeight));
        return slope > 0 ? level * (level - 1) / slope : -std::min(halfWidth, halfHeight);
    }
    const double radius
        = figure.kind == movie::ShapeKind::RoundRect ? std::min({figure.cornerRadius, halfWidth, halfHeight}) : 0;
    const double pastX = x - halfWidth + radius;
    const double pastY = y - halfHeight + radius;
    return (pastX > 0 && pastY > 0 ? maths::hypot(pastX, pastY) : std::max(pastX, pastY)) - radius;
}

/// A line's ends are the centers of the pixels that it names.
double distanceFromLine(const Figure& figure, PointF point)
{
    const RectF& line = figure.rect;
    const PointF run{line.right - line.left, line.bottom - line.top};
    const PointF from{point.x - 0.5 - line.left, point.y - 0.5 - line.top};
    const double squaredLength = run.x * run.x + run.y * run.y;
    const double along
        = squaredLength > 0 ? std::clamp((from.x * run.x + from.y * run.y) / squaredLength, 0.0, 1.0) : 0;
    return maths::hypot(from.x - along * run.x, from.y - along * run.y) - figure.lineSize / 2;
}

void paintPixel(std::uint32_t& target, std::uint32_t paint, double distance, bool isSmooth)
{
    const double cover = isSmooth ? std::clamp(0.5 - distance, 0.0, 1.0) : distance <= 0 ? 1 : 0;
    const draw::Run pixel{&target, &paint, 1};
    if (cover == 1)
        target = paint;
    else if (cover > 0)
        draw::blendStraight({&pixel, 1}, {.opacity = toCoordinate(cover * (paint >> 24)), .usesSourceAlpha = false});
}

/// The columns of a row, within `area`, that a line may touch.
std::pair<int, int> columnsOfLine(const Figure& figure, int y, const Rect& area)
{
    const RectF& line = figure.rect;
    if (line.top == line.bottom)
        return {area.left, area.right};
    const double reach = figure.lineSize / 2 + 1;
    const auto xAt = [&](double height) {
        return line.left + line.width() * std::clamp((height - line.top) / line.height(), 0.0, 1.0);
    };
    const auto [least, most] = std::minmax({xAt(y - reach), xAt(y + reach)});
    return {std::max(toCoordinate(least - reach - 1), area.left), std::min(toCoordinate(most + reach + 1), area.right)};
}

void drawLine(Pixels& target, const Figure& figure, const Rect& area)
{
    for (int y = area.top; y < area.bottom && figure.lineSize > 0; ++y) {
        for (auto [x, end] = columnsOfLine(figure, y, area); x < end; ++x)
            paintPixel(target.at(x, y), figure.outline, distanceFromLine(figure, {x + 0.5, y + 0.5}), figure.isSmooth);
    }
}

void drawClosed(Pixels& target, const Figure& figure, const Rect& area)
{
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const double outside = distanceOutside(figure, {x + 0.5, y + 0.5});
            const double outsideInterior = outside + figure.lineSize;
            // From a pixel that is well inside, all is interior up to its mirror image.
            const int mirrored = std::min(floorCoordinate(figure.rect.left + figure.rect.right) - x - 1, area.right);
            if (outsideInterior < -1 && mirrored > x) {
                if (figure.fill)
                    std::fill_n(&target.at(x, y), mirrored - x, *figure.fill);
                x = mirrored - 1;
                continue;
            }
            if (figure.lineSize > 0)
                paintPixel(target.at(x, y), figure.outline, figure.fill ? outside : std::max(outside, -outsideInterior),
                           figure.isSmooth);
            if (figure.fill)
                paintPixel(target.at(x, y), *figure.fill, outsideInterior, figure.isSmooth);
        }
    }
}

} // namespace

Rect drawFigure(Pixels& target, const Figure& figure)
{
    const RectF& rect = figure.rect;
    const bool isLine = figure.kind == movie::ShapeKind::Line;
    const Rect whole
        = Rect{toCoordinate(rect.left), toCoordinate(rect.top), toCoordinate(rect.right), toCoordinate(rect.bottom)}
              .normalized();
    if (figure.kind == movie::ShapeKind::Rect && figure.fill && figure.lineSize == 0 && !figure.isSmooth) {
        const Rect area = whole.intersected(target.rect());
        draw::fillRows(draw::Surface::over(target), area, *figure.fill);
        return area;
    }
    if (!isLine && (rect.left == rect.right || rect.top == rect.bottom))
        return {};
    const int reach = isLine ? toCoordinate(figure.lineSize / 2) + 2 : 1;
    const Rect area
        = Rect{whole.left - reach, whole.top - reach, whole.right + reach, whole.bottom + reach}.intersected(
            target.rect());
    (isLine ? drawLine : drawClosed)(target, figure, area);
    return area;
}

void floodFill(Pixels& target, Point start, std::uint32_t pixel)
{
    if (!target.rect().contains(start) || target.at(start.x, start.y) == pixel)
        return;
    const std::uint32_t replaced = target.at(start.x, start.y);
    flood(start, [&](Point point) {
        const bool spreads = target.rect().contains(point) && target.at(point.x, point.y) == replaced;
        if (spreads)
            target.at(point.x, point.y) = pixel;
        return spreads;
    });
}

} // namespace footlight::runtime
