#pragma once

#include "model/base/Cubic.h"
#include "model/movie/VectorShape.h"

/// What drawing, hit tests, tweens and the editor's tools work out about curves.
namespace footlight::movie {

/// The piece of a curve between two vertices.
struct Segment : Cubic {
    /// From the vertex at `index` to the next, which for the last is the first.
    static Segment of(const Curve& curve, std::size_t index);
};

std::size_t segmentCount(const Curve& curve);
/// Adds a vertex part of the way along a segment, and leaves the curve's form as it was.
void splitSegment(Curve& curve, std::size_t index, double share);
void mapCurves(std::vector<Curve>& curves, const Transform& map);
/// Clockwise from the top, filling the box.
Curve curveOfPolygon(const Polygon& polygon, const RectF& box);
Curve withCornersRounded(const Curve& curve, double radius);

/// Of the corners of a plain rounded rectangle.
inline constexpr double roundRectRadius = 12;

/// In widths of the line. A corner that would be sharper is cut.
inline constexpr double longestMiter = 4;

inline double headLength(const Stroke& stroke)
{
    return 2.5 * stroke.width + 7;
}

/// A curve as straight pieces, none of which has no length.
struct Polyline {
    std::vector<PointF> points;
    bool isClosed = false;
};

/// The shape with its box stretched over `rect` and its corners rounded, true to within `tolerance`.
std::vector<Polyline> flattened(const VectorShape& shape, const RectF& rect, double tolerance);
/// Whether a point is in the fill of a shape stretched so, or on its line, or within `slack` of that.
bool isOnVectorShape(const VectorShape& shape, const RectF& rect, PointF point, double slack);

/// Part of the way from one shape to another, whatever their numbers of points and curves.
VectorShape morphed(const VectorShape& from, const VectorShape& to, double progress);

} // namespace footlight::movie
