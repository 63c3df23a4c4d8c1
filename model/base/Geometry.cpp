#include "model/base/Geometry.h"

#include "model/base/Maths.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace footlight::inline base {

bool Rect::contains(const Rect& other) const
{
    return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
}

Rect Rect::normalized() const
{
    return {std::min(left, right), std::min(top, bottom), std::max(left, right), std::max(top, bottom)};
}

Rect Rect::united(const Rect& other) const
{
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

Transform Transform::fitting(const RectF& from, const RectF& to)
{
    const double across = to.width() / from.width();
    const double down = to.height() / from.height();
    return {across, 0, 0, down, to.left - from.left * across, to.top - from.top * down};
}

Transform Transform::placing(PointF place, double rotation, double skew, bool flipH, bool flipV)
{
    if (rotation == 0 && skew == 0 && !flipH && !flipV)
        return shift(place);
    // A skew leans the upright axis and keeps its length, so the two axes simply turn by different angles.
    const double across = rotation * std::numbers::pi / 180;
    const double upright = (rotation + skew) * std::numbers::pi / 180;
    const double signH = flipH ? -1 : 1;
    const double signV = flipV ? -1 : 1;
    return {signH * maths::cos(across),
            signH * maths::sin(across),
            -signV * maths::sin(upright),
            signV * maths::cos(upright),
            place.x,
            place.y};
}

Transform Transform::then(const Transform& next) const
{
    const PointF origin = next.map(offset());
    return {m11 * next.m11 + m12 * next.m21,
            m11 * next.m12 + m12 * next.m22,
            m21 * next.m11 + m22 * next.m21,
            m21 * next.m12 + m22 * next.m22,
            origin.x,
            origin.y};
}

Rect Transform::bounds(const Rect& rect) const
{
    if (isShift())
        return rect.translated(offset().rounded());
    const auto corner = [this](int x, int y) { return Rect::at(map(Point{x, y}).rounded(), {}); };
    return corner(rect.left, rect.top)
        .united(corner(rect.right, rect.top))
        .united(corner(rect.left, rect.bottom))
        .united(corner(rect.right, rect.bottom));
}

RectF Transform::bounds(const RectF& rect) const
{
    const PointF corner = map({rect.left, rect.top});
    const PointF across{m11 * rect.width(), m12 * rect.width()};
    const PointF down{m21 * rect.height(), m22 * rect.height()};
    return {corner.x + std::min(across.x, 0.0) + std::min(down.x, 0.0),
            corner.y + std::min(across.y, 0.0) + std::min(down.y, 0.0),
            corner.x + std::max(across.x, 0.0) + std::max(down.x, 0.0),
            corner.y + std::max(across.y, 0.0) + std::max(down.y, 0.0)};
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
