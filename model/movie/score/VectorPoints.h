#pragma once

#include "model/base/Result.h"
#include "model/movie/VectorShape.h"

#include <compare>
#include <set>

/// Edits to the points and handles of a vector shape.
namespace footlight::movie {

/// Which point of which curve.
struct VertexIndex {
    std::size_t curve = 0;
    std::size_t vertex = 0;

    auto operator<=>(const VertexIndex&) const = default;
};

/// A place along the segment that begins at a vertex.
struct CurvePlace {
    VertexIndex from;
    double share = 0;
};

Vertex& vertexAt(VectorShape& shape, VertexIndex index);
/// Every point of the curves, in order.
std::vector<VertexIndex> vertexIndexes(const std::vector<Curve>& curves);
/// The nearest place on the curves, if any is within `reach`.
std::optional<CurvePlace> placeNear(const std::vector<Curve>& curves, PointF point, double reach);

/// Unless it `breaksPair`, a handle that was in line with the other one takes that round with it.
void moveHandle(Vertex& vertex, PointF Vertex::* handle, PointF to, bool breaksPair);
/// A point with handles loses them, and one without gains a pair in line with its neighbors.
void toggleSmooth(Curve& curve, std::size_t index);
/// A curve goes with its last point but one. Fails if no curve would be left.
Result<VectorShape> withoutVertices(VectorShape shape, const std::set<VertexIndex>& removed);

} // namespace footlight::movie
