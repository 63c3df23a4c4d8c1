#include "model/compose/Placement.h"

namespace footlight::compose {

namespace {

bool isNearlyZero(double value)
{
    return std::abs(value) < 1e-9;
}

} // namespace

PointF Placement::zoom() const
{
    // Rounded, so that it does not waver as a sprite turns.
    const auto length = [](double x, double y) {
        constexpr double grain = 1 << 30;
        return y == 0 ? std::abs(x) : std::floor(std::sqrt(x * x + y * y) * grain + 0.5) / grain;
    };
    return {length(toTarget.m11, toTarget.m12), length(toTarget.m22, toTarget.m21)};
}

bool Placement::isSquare() const
{
    return (isNearlyZero(toTarget.m12) && isNearlyZero(toTarget.m21))
           || (isNearlyZero(toTarget.m11) && isNearlyZero(toTarget.m22));
}

int wholePixelsOf(double length)
{
    return std::max(floorCoordinate(length + 0.9999), 1);
}

Transform layOver(Size texture, const RectF& rect, const Transform& toTarget)
{
    return Transform::fitting(RectF::of(Rect::at({}, texture)), rect).then(toTarget);
}

Transform layOverWholePixels(Size texture, const RectF& rect, const Transform& toTarget)
{
    const RectF exact = toTarget.bounds(rect);
    const Rect whole
        = Rect::at(exact.snapped().topLeft(), {wholePixelsOf(exact.width()), wholePixelsOf(exact.height())});
    const auto step = [](double direction, int pixels, int texels) {
        return isNearlyZero(direction) ? 0 : (direction < 0 ? -1.0 : 1.0) * pixels / texels;
    };
    Transform map{step(toTarget.m11, whole.width(), texture.width), step(toTarget.m12, whole.height(), texture.width),
                  step(toTarget.m21, whole.width(), texture.height),
                  step(toTarget.m22, whole.height(), texture.height)};
    map.dx = map.m11 + map.m21 < 0 ? whole.right : whole.left;
    map.dy = map.m12 + map.m22 < 0 ? whole.bottom : whole.top;
    return map;
}

} // namespace footlight::compose
