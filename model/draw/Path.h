#pragma once

#include "model/base/Geometry.h"

#include <vector>

namespace footlight::draw {

/// Closed outlines of lines and curves. Where they wind in opposite directions, one cuts a hole in the other.
class Path {
public:
    /// What a point is to its outline: a corner, or the handle of a curve with one or with two of them.
    enum class Role { Start, Corner, Handle, CubicHandle };

    struct Node {
        PointF point;
        Role role;
    };

    void moveTo(PointF point) { m_nodes.push_back({point, Role::Start}); }
    void lineTo(PointF point) { m_nodes.push_back({point, Role::Corner}); }
    void quadraticTo(PointF handle, PointF point);
    void cubicTo(PointF first, PointF second, PointF point);

    /// With corners that are quarters of an ellipse of these radii. An empty one adds nothing.
    void addBox(const RectF& rect, PointF radii = {}, bool isHole = false);
    /// A line with round ends.
    void addLine(PointF from, PointF to, double thickness);

    const std::vector<Node>& nodes() const { return m_nodes; }
    /// With the handles, so it may be a little large.
    RectF bounds() const;

private:
    void addMapped(const Path& other, const Transform& map);

    std::vector<Node> m_nodes;
};

} // namespace footlight::draw
