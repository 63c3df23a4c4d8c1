#pragma once

#include "views/form/Subject.h"

#include <QString>

namespace footlight::views {

/// Something on the stage that a behavior's parameters name.
struct Place {
    enum class Kind { Point, Rect, Path, Sprite };

    Kind kind = Kind::Point;
    QString label;
    /// One parameter; or numbers for across and down; or for left, top, right and bottom.
    std::vector<PropertySpec> parts;

    /// Whether it is in its sprite's own space.
    bool isRelative() const { return !parts.empty() && parts.front().isRelative; }
    /// The one value that a value for each part makes. For a point or a rect it is always a PointF or a RectF.
    Literal joined(const std::vector<Literal>& values) const;
    /// A value for each part, within its range.
    std::vector<Literal> split(const Literal& whole) const;
};

/// The points, rects, paths and sprites among the parameters, with those that older scripts spell as separate numbers.
/// Names and labels tell a place from a speed, a size or a margin.
std::vector<Place> placesIn(const std::vector<PropertySpec>& specs);

} // namespace footlight::views
