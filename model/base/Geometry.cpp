#include "model/base/Geometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace footlight::inline base {

int toCoordinate(double value)
{
    if (std::isnan(value))
        return 0;
    return static_cast<int>(std::lround(std::clamp<double>(value, -maxCoordinate, maxCoordinate)));
}

bool Rect::contains(const Rect& other) const
{
    return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
}

Rect Rect::normalized() const
{
    return {std::min(left, right), std::min(top, bottom), std::max(left, right), std::max(top, bottom)};
}

Rect Rect::intersected(const Rect& other) const
{
    const Rect overlap{std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                       std::min(bottom, other.bottom)};
    return overlap.isEmpty() ? Rect{} : overlap;
}

Rect Rect::united(const Rect& other) const
{
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

Transform Transform::about(Point pivot, double rotation, double skew, bool flipH, bool flipV)
{
    // A skew leans the upright axis and keeps its length, so the two axes simply turn by different angles.
    const double across = rotation * std::numbers::pi / 180;
    const double upright = (rotation + skew) * std::numbers::pi / 180;
    const double signH = flipH ? -1 : 1;
    const double signV = flipV ? -1 : 1;
    Transform map{signH * std::cos(across), signH * std::sin(across), -signV * std::sin(upright),
                  signV * std::cos(upright)};
    const PointF moved = map.map({static_cast<double>(pivot.x), static_cast<double>(pivot.y)});
    map.dx = pivot.x - moved.x;
    map.dy = pivot.y - moved.y;
    return map;
}

Rect Transform::bounds(const Rect& rect) const
{
    const auto corner = [this](int x, int y) {
        const PointF point = map({static_cast<double>(x), static_cast<double>(y)});
        return Rect::at({toCoordinate(point.x), toCoordinate(point.y)}, {});
    };
    return corner(rect.left, rect.top)
        .united(corner(rect.right, rect.top))
        .united(corner(rect.left, rect.bottom))
        .united(corner(rect.right, rect.bottom));
}

std::optional<Transform> Transform::inverted() const
{
    const double determinant = m11 * m22 - m12 * m21;
    if (!(std::abs(determinant) > 1e-9))
        return std::nullopt;
    Transform inverse{m22 / determinant, -m12 / determinant, -m21 / determinant, m11 / determinant};
    const PointF origin = inverse.map({dx, dy});
    inverse.dx = -origin.x;
    inverse.dy = -origin.y;
    return inverse;
}

} // namespace footlight::inline base
