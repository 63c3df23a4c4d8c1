#include "model/movie/score/VectorPoints.h"

#include "model/movie/VectorGeometry.h"

#include <algorithm>

namespace footlight::movie {

Vertex& vertexAt(VectorShape& shape, VertexIndex index)
{
    return shape.curves.at(index.curve).vertices.at(index.vertex);
}

std::vector<VertexIndex> vertexIndexes(const std::vector<Curve>& curves)
{
    std::vector<VertexIndex> indexes;
    for (std::size_t curve = 0; curve < curves.size(); ++curve) {
        for (std::size_t vertex = 0; vertex < curves[curve].vertices.size(); ++vertex)
            indexes.push_back({curve, vertex});
    }
    return indexes;
}

std::optional<CurvePlace> placeNear(const std::vector<Curve>& curves, PointF point, double reach)
{
    constexpr int mostSteps = 20'000;
    std::optional<CurvePlace> nearest;
    for (const VertexIndex index : vertexIndexes(curves)) {
        if (index.vertex >= segmentCount(curves[index.curve]))
            continue;
        const Segment segment = Segment::of(curves[index.curve], index.vertex);
        RectF hull{segment.points[0].x, segment.points[0].y, segment.points[0].x, segment.points[0].y};
        for (const PointF each : segment.points)
            hull = hull.united({each.x, each.y, each.x, each.y});
        if (!hull.grown(reach).meets({point.x, point.y, point.x, point.y}))
            continue;
        const int steps = std::clamp(toCoordinate(2 * (hull.width() + hull.height())), 2, mostSteps);
        for (int step = 1; step < steps; ++step) {
            const double share = 1.0 * step / steps;
            if (const double miss = (segment.at(share) - point).length(); miss < reach) {
                reach = miss;
                nearest = {index, share};
            }
        }
    }
    return nearest;
}

void moveHandle(Vertex& vertex, PointF Vertex::* handle, PointF to, bool breaksPair)
{
    constexpr double inLine = 0.999;
    PointF& other = handle == &Vertex::in ? vertex.out : vertex.in;
    const bool isSmooth = vertex.in.dot(vertex.out) < -inLine * vertex.in.length() * vertex.out.length();
    if (isSmooth && !breaksPair && to.length() > 0)
        other = to * (-other.length() / to.length());
    vertex.*handle = to;
}

void toggleSmooth(Curve& curve, std::size_t index)
{
    Vertex& vertex = curve.vertices.at(index);
    if (vertex != Vertex{vertex.point}) {
        vertex = {vertex.point};
        return;
    }
    const std::size_t count = curve.vertices.size();
    const PointF back
        = curve.isClosed || index > 0 ? curve.vertices[(index + count - 1) % count].point - vertex.point : PointF();
    const PointF ahead
        = curve.isClosed || index + 1 < count ? curve.vertices[(index + 1) % count].point - vertex.point : PointF();
    const PointF way = ahead == back ? PointF{-ahead.y, ahead.x} : ahead - back;
    if (way.length() > 0) {
        vertex.in = way * (-back.length() / 3 / way.length());
        vertex.out = way * (ahead.length() / 3 / way.length());
    }
}

Result<VectorShape> withoutVertices(VectorShape shape, const std::set<VertexIndex>& removed)
{
    std::vector<Curve> curves(shape.curves.size());
    for (const VertexIndex index : vertexIndexes(shape.curves)) {
        curves[index.curve].isClosed = shape.curves[index.curve].isClosed;
        if (!removed.contains(index))
            curves[index.curve].vertices.push_back(vertexAt(shape, index));
    }
    std::erase_if(curves, [](const Curve& curve) { return curve.vertices.size() < 2; });
    if (curves.empty())
        return Error{translated("A shape needs at least two points. To delete all of it, use the Select tool.")};
    shape.curves = std::move(curves);
    return shape;
}

} // namespace footlight::movie
