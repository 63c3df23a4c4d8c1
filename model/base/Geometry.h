#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

namespace footlight::inline base {

/// Coordinates are clamped to this, so that sums and differences of them cannot overflow.
inline constexpr int maxCoordinate = 1 << 24;

/// The nearest whole coordinate, halves away from zero.
inline int toCoordinate(double value)
{
    if (std::isnan(value))
        return 0;
    const double held = std::clamp<double>(value, -maxCoordinate, maxCoordinate);
    const int whole = static_cast<int>(held);
    return whole + (held - whole >= 0.5 ? 1 : 0) - (whole - held >= 0.5 ? 1 : 0);
}

/// The greatest whole coordinate that is not above the value.
inline int floorCoordinate(double value)
{
    const double held = value > -maxCoordinate ? std::min<double>(value, maxCoordinate) : -maxCoordinate;
    const int whole = static_cast<int>(held);
    return whole - (whole > held ? 1 : 0);
}

struct Point;

/// A place that may lie between pixels.
struct PointF {
    double x = 0;
    double y = 0;

    Point rounded() const;
    PointF withinLimits() const
    {
        return {std::clamp<double>(x, -maxCoordinate, maxCoordinate),
                std::clamp<double>(y, -maxCoordinate, maxCoordinate)};
    }

    PointF operator+(PointF other) const { return {x + other.x, y + other.y}; }
    PointF operator-(PointF other) const { return {x - other.x, y - other.y}; }
    PointF operator*(double factor) const { return {x * factor, y * factor}; }
    double dot(PointF other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    bool operator==(const PointF&) const = default;
};

/// Pixels from the stage's top left, y downward.
struct Point {
    int x = 0;
    int y = 0;

    operator PointF() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

inline Point PointF::rounded() const
{
    return {toCoordinate(x), toCoordinate(y)};
}

struct Size {
    int width = 0;
    int height = 0;

    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool operator==(const Size&) const = default;
};

/// The right and bottom edges are outside it.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Rect at(Point corner, Size size)
    {
        return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    }

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    Size size() const { return {width(), height()}; }
    Point topLeft() const { return {left, top}; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(Point point) const
    {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    bool contains(const Rect& other) const;
    bool overlaps(const Rect& other) const
    {
        return left < other.right && right > other.left && top < other.bottom && bottom > other.top;
    }
    Rect translated(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    /// With edges swapped where needed to make the size positive.
    Rect normalized() const;
    /// All zeros when the two do not overlap.
    Rect intersected(const Rect& other) const
    {
        const Rect overlap{std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                           std::min(bottom, other.bottom)};
        return overlap.isEmpty() ? Rect{} : overlap;
    }
    Rect united(const Rect& other) const;
    bool operator==(const Rect&) const = default;
};

struct RectF {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static RectF of(const Rect& rect) { return {1.0 * rect.left, 1.0 * rect.top, 1.0 * rect.right, 1.0 * rect.bottom}; }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    bool isEmpty() const { return !std::isgreater(right, left) || !std::isgreater(bottom, top); }
    RectF grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
    PointF center() const { return {(left + right) / 2, (top + bottom) / 2}; }
    RectF translated(PointF by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    RectF united(const RectF& other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    /// Sharing an edge is enough.
    bool meets(const RectF& other) const
    {
        return left <= other.right && right >= other.left && top <= other.bottom && bottom >= other.top;
    }
    /// The least whole rectangle that holds it.
    Rect enclosing() const
    {
        return {floorCoordinate(left), floorCoordinate(top), -floorCoordinate(-right), -floorCoordinate(-bottom)};
    }
    /// Each edge at the nearest pixel, halves upward, so that two which touch still do.
    Rect snapped() const
    {
        const auto nearest = [](double edge) { return floorCoordinate(edge + 0.5); };
        return {nearest(left), nearest(top), nearest(right), nearest(bottom)};
    }
    bool operator==(const RectF&) const = default;
};

/// An affine map, with its fields in the order of QTransform's constructor.
struct Transform {
    double m11 = 1;
    double m12 = 0;
    double m21 = 0;
    double m22 = 1;
    double dx = 0;
    double dy = 0;

    static Transform shift(PointF by) { return {.dx = by.x, .dy = by.y}; }
    static Transform scale(double across, double down) { return {.m11 = across, .m22 = down}; }
    /// Lays one rectangle over another.
    static Transform fitting(const RectF& from, const RectF& to);
    /// Flips, then skews, then turns clockwise, all about the origin, and puts that at `place`. Angles are in degrees.
    static Transform placing(PointF place, double rotation, double skew, bool flipH, bool flipV);

    /// This map, followed by another.
    Transform then(const Transform& next) const;
    bool isShift() const { return m11 == 1 && m12 == 0 && m21 == 0 && m22 == 1; }
    /// Where the origin goes.
    PointF offset() const { return {dx, dy}; }
    PointF map(PointF point) const { return {m11 * point.x + m21 * point.y + dx, m12 * point.x + m22 * point.y + dy}; }
    Rect bounds(const Rect& rect) const;
    RectF bounds(const RectF& rect) const;
    /// None when the map flattens the plane to a line.
    std::optional<Transform> inverted() const;
    bool operator==(const Transform&) const = default;
};

} // namespace footlight::inline base
