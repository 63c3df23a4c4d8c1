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

Rect windowOn(const Rect& extent, const Transform& toTarget, const Rect& clip)
{
    constexpr int largestWhole = 2048;
    constexpr int largestWindow = 8192;
    constexpr double step = 256;
    if (std::max(extent.width(), extent.height()) <= largestWhole)
        return extent;
    const std::optional<Transform> fromTarget = toTarget.inverted();
    if (!fromTarget)
        return {};
    const Rect steps
        = fromTarget->then(Transform::scale(1 / step, 1 / step)).bounds(RectF::of(clip).grown(2)).enclosing();
    const Rect window = Transform::scale(step, step).bounds(steps).intersected(extent);
    return window.intersected(Rect::at(window.topLeft(), {largestWindow, largestWindow}));
}

Plate Plate::of(const RectF& extent, const Placement& own, double spread)
{
    Transform turn = own.toTarget;
    turn.dx = turn.dy = 0;
    const PointF exact = own.toTarget.offset();
    const PointF origin = own.glides ? exact : PointF{std::floor(exact.x + 0.5), std::floor(exact.y + 0.5)};
    // A clear border gives it soft edges for nothing.
    const Rect window = windowOn(turn.bounds(extent).grown(spread + 1).enclosing(), Transform::shift(origin),
                                 RectF::of(own.clip).grown(spread).enclosing());
    return {window, origin, turn.then(Transform::shift(Point() - window.topLeft()))};
}

draw::Quad Plate::quadOf(draw::SharedTexture texture, const Rect& clip) const
{
    return {.texture = std::move(texture),
            .source = Rect::at({}, window.size()),
            .transform = Transform::shift(origin + window.topLeft()),
            .clip = clip,
            .hasSoftEdges = true};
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
