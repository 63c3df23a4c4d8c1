#include "model/motion/Convex.h"

#include <algorithm>
#include <array>
#include <limits>

namespace footlight::motion {

namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double reachAlong(const Convex& shape, PointF way)
{
    if (shape.corners.empty())
        return way.dot({way.x > 0 ? shape.box.right : shape.box.left, way.y > 0 ? shape.box.bottom : shape.box.top});
    double most = -never;
    for (const PointF corner : shape.corners)
        most = std::max(most, way.dot(corner));
    return most;
}

/// Calls `visit(normal, gap)` for each direction in which the two could lie apart. They overlap if no gap is open.
template <typename Visit>
void forEachGap(const Convex& mover, PointF offset, const Convex& other, const Visit& visit)
{
    const RectF box = mover.box.translated(offset);
    visit(PointF{0, -1}, other.box.top - box.bottom);
    visit(PointF{-1, 0}, other.box.left - box.right);
    visit(PointF{1, 0}, box.left - other.box.right);
    visit(PointF{0, 1}, box.top - other.box.bottom);
    for (const Convex* shape : {&other, &mover}) {
        for (std::size_t index = 0; index < shape->corners.size(); ++index) {
            const PointF edge = shape->corners[(index + 1) % shape->corners.size()] - shape->corners[index];
            if (std::abs(edge.x) < skin || std::abs(edge.y) < skin)
                continue;
            const PointF normal = PointF{edge.y, -edge.x} * ((shape == &other ? 1 : -1) / edge.length());
            visit(normal, normal.dot(offset) - reachAlong(mover, normal * -1) - reachAlong(other, normal));
        }
    }
}

std::array<PointF, 4> cornersOf(const RectF& box)
{
    return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

} // namespace

Convex Convex::around(std::vector<PointF> points)
{
    std::ranges::sort(points, {}, [](PointF point) { return std::pair(point.x, point.y); });
    Convex shape{{points[0].x, points[0].y, points[0].x, points[0].y}};
    std::vector<PointF>& hull = shape.corners;
    // The upper chain from the left, and then the lower from the right.
    for (int half = 0; half < 2; ++half) {
        const std::size_t first = hull.size();
        for (const PointF point : points) {
            for (; hull.size() >= first + 2; hull.pop_back()) {
                const PointF edge = hull.back() - hull[hull.size() - 2];
                if (edge.x * (point.y - hull.back().y) - edge.y * (point.x - hull.back().x) > skin)
                    break;
            }
            hull.push_back(point);
            shape.box = shape.box.united({point.x, point.y, point.x, point.y});
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return shape;
}

Convex Convex::of(const RectF& rect, const Transform& map)
{
    if ((map.m12 == 0 && map.m21 == 0) || (map.m11 == 0 && map.m22 == 0))
        return {map.bounds(rect)};
    std::vector<PointF> points;
    for (const PointF corner : cornersOf(rect))
        points.push_back(map.map(corner));
    return around(std::move(points));
}

Convex Convex::translated(PointF by) const
{
    Convex moved{box.translated(by), corners};
    for (PointF& corner : moved.corners)
        corner = corner + by;
    return moved;
}

std::vector<PointF> Convex::outline() const
{
    const std::array<PointF, 4> four = cornersOf(box);
    return corners.empty() ? std::vector(four.begin(), four.end()) : corners;
}

std::optional<Hit> sweep(const Convex& mover, PointF offset, const Convex& other, PointF step, double longest)
{
    std::optional<Hit> hit;
    // Whether they meet at all goes by when they would overlap by more than the skin.
    double begins = 0;
    double ends = never;
    forEachGap(mover, offset, other, [&](PointF normal, double gap) {
        const double speed = step.dot(normal);
        if (gap < -skin) {
            ends = speed > 0 ? std::min(ends, (-skin - gap) / speed) : ends;
            return;
        }
        if (speed >= 0) {
            begins = never;
            return;
        }
        begins = std::max(begins, (gap + skin) / -speed);
        const double time = std::max(gap, 0.0) / -speed;
        if (hit && std::abs(time - hit->time) * -speed < skin)
            hit = {std::min(time, hit->time), normal.y < hit->normal.y ? normal : hit->normal,
                   hit->isCorner || normal.dot(hit->normal) < 0.999};
        else if (!hit || time > hit->time)
            hit = {time, normal};
    });
    return begins <= longest && begins < ends ? hit : std::nullopt;
}

bool overlap(const Convex& mover, PointF offset, const Convex& other)
{
    bool isApart = !mover.box.translated(offset).meets(other.box);
    if (!isApart)
        forEachGap(mover, offset, other, [&](PointF, double gap) { isApart = isApart || gap >= -skin; });
    return !isApart;
}

double stepsOut(const Convex& mover, PointF offset, const Convex& other, PointF step)
{
    double least = never;
    forEachGap(mover, offset, other, [&](PointF normal, double gap) {
        if (step.dot(normal) > 0)
            least = std::min(least, -gap / step.dot(normal));
    });
    return least;
}

PointF shortestWayOut(const Convex& mover, PointF offset, const Convex& other)
{
    PointF way;
    double widest = -never;
    forEachGap(mover, offset, other, [&](PointF normal, double gap) {
        if (gap > widest) {
            widest = gap;
            way = normal;
        }
    });
    return way;
}

} // namespace footlight::motion
