#pragma once

#include "model/base/Geometry.h"
#include "model/base/Ids.h"

#include <array>
#include <optional>
#include <vector>

class QPainter;

namespace footlight::views {

class StageScene;

/// Draws what is dragged to the grid, the guides, and the edges and centers of the stage and of other sprites.
class Snapper {
public:
    /// Snaps to the grid, the guides and the stage's edges only.
    explicit Snapper(const StageScene& scene);
    /// Snaps to the stage's middle as well, and to all sprites but these.
    Snapper(const StageScene& scene, const std::vector<SpanId>& moving);

    /// The shift nearest to `by` that puts one of the points on a line, or else `by`. Only the free ways snap.
    Point snapped(const std::vector<Point>& points, Point by, bool isFreeAcross = true, bool isFreeDown = true);
    /// Shows the lines that the last shift snapped to.
    void paint(QPainter& painter) const;

private:
    struct Axis {
        int Point::* coordinate = nullptr;
        std::vector<int> lines;
        std::optional<int> met;
    };

    void addLinesThrough(const std::vector<Point>& points);
    int pull(Axis& axis, const std::vector<Point>& points, Point by) const;

    const StageScene& m_scene;
    std::array<Axis, 2> m_axes{Axis{&Point::x}, Axis{&Point::y}};
};

/// Points that between them lie on the box's edges and center lines.
std::vector<Point> snapPoints(const Rect& box);

} // namespace footlight::views
