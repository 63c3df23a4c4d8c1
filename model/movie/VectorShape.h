#pragma once

#include "model/base/Color.h"
#include "model/base/Geometry.h"

#include <optional>
#include <vector>

namespace footlight::movie {

inline constexpr int maxVertices = 5000; ///< Of one shape.
inline constexpr int maxLineWidth = 500;

/// A point of a curve. Its handles count from it, and one of no length makes a corner on that side.
struct Vertex {
    PointF point;
    PointF in;
    PointF out;

    bool operator==(const Vertex&) const = default;
};

struct Curve {
    std::vector<Vertex> vertices;
    bool isClosed = false;

    bool operator==(const Curve&) const = default;
};

struct Fill {
    enum class Kind { None, Solid, Linear, Radial };

    Kind kind = Kind::Solid;
    Color color{0xff, 0xc8, 0x57};
    int opacity = 100; ///< In percent.
    Color endColor{0xe8, 0x59, 0x4a};
    int endOpacity = 100;
    std::optional<Color> middleColor;
    /// Where a gradient begins and ends, as shares of the shape's box, so that it follows the shape.
    PointF from{0.5, 0};
    PointF to{0.5, 1};
    int cycles = 1;

    bool isGradient() const { return kind >= Kind::Linear; }
    bool operator==(const Fill&) const = default;
};

/// A line that is centered on the curves.
struct Stroke {
    enum class Cap { Round, Flat, Square };
    enum class Join { Round, Sharp, Cut };
    enum class Head { None, Arrow, Triangle, Dot };

    double width = 2; ///< Zero for none.
    Color color{0x22, 0x26, 0x33};
    int opacity = 100;
    Cap cap = Cap::Round;
    Join join = Join::Round;
    double dash = 0; ///< With round caps, dashes of no length are dots.
    double gap = 0; ///< Zero for an unbroken line.
    Head firstHead = Head::None;
    Head lastHead = Head::None;

    bool operator==(const Stroke&) const = default;
};

/// What a shape was made from, for as long as none of its points has been moved.
struct Polygon {
    int sides = 5;
    int depth = 0; ///< In percent: how far a star's notches reach toward its middle.

    bool operator==(const Polygon&) const = default;
};

/// Curves with a fill and an outline. The origin of their space is the registration point. Where curves overlap, one
/// cuts a hole in the other. A sprite's size stretches the curves, and only its scale thickens the line.
struct VectorShape {
    std::vector<Curve> curves;
    Fill fill;
    Stroke stroke;
    double cornerRadius = 0;
    std::optional<Polygon> polygon;

    /// Of the curves, without their handles or the line's width.
    RectF bounds() const;
    /// The same in whole pixels, and never empty.
    Rect box() const;
    /// How far past its curves it may paint.
    double reach() const;
    int vertexCount() const;
    bool operator==(const VectorShape&) const = default;
};

} // namespace footlight::movie
