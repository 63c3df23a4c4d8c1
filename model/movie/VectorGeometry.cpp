#include "model/movie/VectorGeometry.h"

#include "model/base/Maths.h"

#include <cmath>
#include <numbers>

namespace footlight::movie {

namespace {

PointF pointBetween(PointF from, PointF to, double share)
{
    return from + (to - from) * share;
}

void addPoint(Polyline& line, PointF point)
{
    constexpr double nothing = 1e-12;
    if (line.points.empty() || (point - line.points.back()).dot(point - line.points.back()) > nothing)
        line.points.push_back(point);
}

Polyline polylineOf(const Curve& curve, const Transform& map, double tolerance)
{
    Polyline line{.isClosed = curve.isClosed};
    line.points.reserve(4 * curve.vertices.size());
    addPoint(line, map.map(curve.vertices.front().point));
    for (std::size_t index = 0; index < segmentCount(curve); ++index) {
        Segment segment = Segment::of(curve, index);

        for (PointF& point : segment.points)
            point = map.map(point);
        segment.flatten(tolerance, [&](PointF point) { addPoint(line, point); });
    }
    if (line.isClosed && line.points.size() > 1 && (line.points.back() - line.points.front()).length() <= 1e-6)
        line.points.pop_back();
    return line;
}

double distanceToPiece(PointF point, PointF from, PointF to)
{
    const PointF run = to - from;
    const double share = run == PointF() ? 0 : std::clamp((point - from).dot(run) / run.dot(run), 0.0, 1.0);
    return (point - pointBetween(from, to, share)).length();
}

} // namespace

Segment Segment::of(const Curve& curve, std::size_t index)
{
    const Vertex& from = curve.vertices[index];
    const Vertex& to = curve.vertices[index + 1 < curve.vertices.size() ? index + 1 : 0];
    return {{{from.point, from.point + from.out, to.point + to.in, to.point}}};
}

std::size_t segmentCount(const Curve& curve)
{
    return curve.vertices.empty() ? 0 : curve.vertices.size() - (curve.isClosed ? 0 : 1);
}

void splitSegment(Curve& curve, std::size_t index, double share)
{
    const auto [start, first, second, end] = Segment::of(curve, index).points;
    Vertex added{Segment::of(curve, index).at(share)};
    // A straight one stays without handles.
    if (start != first || second != end) {
        const PointF middle = pointBetween(first, second, share);
        added.in = pointBetween(pointBetween(start, first, share), middle, share) - added.point;
        added.out = pointBetween(middle, pointBetween(second, end, share), share) - added.point;
        curve.vertices[index].out = (first - start) * share;
        curve.vertices[(index + 1) % curve.vertices.size()].in = (second - end) * (1 - share);
    }
    curve.vertices.insert(curve.vertices.begin() + static_cast<std::ptrdiff_t>(index) + 1, added);
}

void mapCurves(std::vector<Curve>& curves, const Transform& map)
{
    const Transform turn{map.m11, map.m12, map.m21, map.m22};
    for (Curve& curve : curves) {
        for (Vertex& vertex : curve.vertices)
            vertex = {map.map(vertex.point), turn.map(vertex.in), turn.map(vertex.out)};
    }
}

Curve curveOfPolygon(const Polygon& polygon, const RectF& box)
{
    const int count = std::clamp(polygon.sides, 3, maxVertices / 2) * (polygon.depth > 0 ? 2 : 1);
    const double step = 2 * std::numbers::pi / count;
    // One with an even number of sides stands on a side, so that four make a rectangle.
    const double first = polygon.depth == 0 && count % 2 == 0 ? -step / 2 : 0;
    const double notch = polygon.depth > 0 ? maths::cos(step) * (1 - polygon.depth / 100.0) : 1;
    VectorShape shape{{{.isClosed = true}}};
    for (int index = 0; index < count; ++index) {
        const double angle = first + index * step;
        shape.curves.front().vertices.push_back(
            {PointF{maths::sin(angle), -maths::cos(angle)} * (index % 2 == 1 ? notch : 1)});
    }
    mapCurves(shape.curves, Transform::fitting(shape.bounds(), box));
    return shape.curves.front();
}

Curve withCornersRounded(const Curve& curve, double radius)
{
    Curve rounded{.isClosed = curve.isClosed};
    const std::size_t count = curve.vertices.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Vertex& corner = curve.vertices[index];
        const Vertex& before = curve.vertices[(index + count - 1) % count];
        const Vertex& after = curve.vertices[(index + 1) % count];
        const PointF back = before.point - corner.point;
        const PointF forth = after.point - corner.point;
        const bool isEnd = !curve.isClosed && (index == 0 || index + 1 == count);
        const bool isBetweenLines
            = corner.in == PointF() && corner.out == PointF() && before.out == PointF() && after.in == PointF();
        const double cosine = back.dot(forth) / (back.length() * forth.length());
        if (isEnd || !isBetweenLines || !std::isless(std::abs(cosine), 0.9999)) {
            rounded.vertices.push_back(corner);
            continue;
        }
        // These are of half the corner's angle.
        const double sine = std::sqrt((1 - cosine) / 2);
        const double tangent = sine / std::sqrt((1 + cosine) / 2);
        const double cut = std::min({radius / tangent, back.length() / 2, forth.length() / 2});
        const double pull = -4.0 / 3 * sine / (1 + sine);
        const PointF entry = back * (cut / back.length());
        const PointF exit = forth * (cut / forth.length());
        rounded.vertices.push_back({corner.point + entry, {}, entry * pull});
        rounded.vertices.push_back({corner.point + exit, exit * pull, {}});
    }
    return rounded;
}

std::vector<Polyline> flattened(const VectorShape& shape, const RectF& rect, double tolerance)
{
    const Transform map = Transform::fitting(RectF::of(shape.box()), rect);
    std::vector<Polyline> lines;
    for (const Curve& curve : shape.curves) {
        if (curve.vertices.empty())
            continue;
        if (shape.cornerRadius <= 0) {
            lines.push_back(polylineOf(curve, map, tolerance));
            continue;
        }
        // Stretched first, so that the corners stay round.
        std::vector stretched{curve};
        mapCurves(stretched, map);
        lines.push_back(polylineOf(withCornersRounded(stretched.front(), shape.cornerRadius), {}, tolerance));
    }
    return lines;
}

bool isOnVectorShape(const VectorShape& shape, const RectF& rect, PointF point, double slack)
{
    const double near = shape.stroke.width / 2 + slack;
    if (!rect.grown(near).meets({point.x, point.y, point.x, point.y}))
        return false;
    bool isInside = false;
    for (const auto& [points, isClosed] : flattened(shape, rect, 0.25)) {
        for (std::size_t index = 0; index < points.size(); ++index) {
            const PointF from = points[index];
            const PointF to = index + 1 < points.size() ? points[index + 1] : isClosed ? points.front() : from;
            if (distanceToPiece(point, from, to) <= near)
                return true;
            if (isClosed && (from.y > point.y) != (to.y > point.y)
                && point.x < pointBetween(from, to, (point.y - from.y) / (to.y - from.y)).x)
                isInside = !isInside;
        }
    }
    return isInside && shape.fill.kind != Fill::Kind::None;
}

} // namespace footlight::movie
