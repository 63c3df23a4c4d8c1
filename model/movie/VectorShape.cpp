#include "model/movie/VectorShape.h"

#include "model/movie/VectorGeometry.h"

#include <cmath>

namespace footlight::movie {

namespace {

/// Calls `visit` with each share of the way at which the segment turns back along an axis.
template <typename Visit>
void visitTurns(const Segment& segment, double PointF::* axis, const Visit& visit)
{
    const double first = segment.points[1].*axis - segment.points[0].*axis;
    const double middle = segment.points[2].*axis - segment.points[1].*axis;
    const double last = segment.points[3].*axis - segment.points[2].*axis;
    const double a = first - 2 * middle + last;
    const double b = middle - first;
    const double square = b * b - a * first;
    if (square < 0)
        return;
    // This form of the roots holds as `a` nears zero.
    const double q = -b - std::copysign(std::sqrt(square), b);
    for (const double share : {q / a, first / q}) {
        if (share > 0 && share < 1)
            visit(share);
    }
}

} // namespace

RectF VectorShape::bounds() const
{
    std::optional<RectF> all;
    const auto include = [&](PointF point) {
        const RectF dot{point.x, point.y, point.x, point.y};
        all = all ? all->united(dot) : dot;
    };
    for (const Curve& curve : curves) {
        for (const Vertex& vertex : curve.vertices)
            include(vertex.point);
        for (std::size_t index = 0; index < segmentCount(curve); ++index) {
            const Segment segment = Segment::of(curve, index);
            if (segment.points[0] == segment.points[1] && segment.points[2] == segment.points[3])
                continue;
            for (double PointF::* axis : {&PointF::x, &PointF::y})
                visitTurns(segment, axis, [&](double share) { include(segment.at(share)); });
        }
    }
    return all.value_or(RectF());
}

Rect VectorShape::box() const
{
    const Rect whole = bounds().grown(-1e-6).enclosing();
    return Rect::at(whole.topLeft(), {std::max(whole.width(), 1), std::max(whole.height(), 1)});
}

double VectorShape::reach() const
{
    if (stroke.width <= 0)
        return 0;
    if (stroke.firstHead != Stroke::Head::None || stroke.lastHead != Stroke::Head::None)
        return headLength(stroke) + stroke.width * longestMiter / 2;
    return stroke.width
           * (stroke.join == Stroke::Join::Sharp  ? longestMiter / 2
              : stroke.cap == Stroke::Cap::Square ? 0.71
                                                  : 0.5);
}

int VectorShape::vertexCount() const
{
    std::size_t count = 0;
    for (const Curve& curve : curves)
        count += curve.vertices.size();
    return static_cast<int>(count);
}

} // namespace footlight::movie
