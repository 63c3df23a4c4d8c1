#include "model/draw/PathMask.h"

#include "model/base/Cubic.h"
#include "model/draw/Filling.h"

namespace footlight::draw {

namespace {

using Outline = std::vector<PointF>;

void addCorner(Outline& outline, PointF point)
{
    if (outline.empty() || point != outline.back())
        outline.push_back(point);
}

std::vector<Outline> outlinesOf(const Path& path, const Transform& map)
{
    std::vector<Outline> outlines;
    const std::vector<Path::Node>& nodes = path.nodes();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Path::Role role = nodes[index].role;
        if (role == Path::Role::Start || outlines.empty())
            outlines.emplace_back();
        Outline& outline = outlines.back();
        const PointF point = map.map(nodes[index].point);
        if (role == Path::Role::Start || role == Path::Role::Corner || outline.empty()) {
            addCorner(outline, point);
            continue;
        }
        const PointF start = outline.back();
        const PointF second = map.map(nodes[role == Path::Role::Handle ? index : ++index].point);
        const PointF end = map.map(nodes[++index].point);
        const double pull = role == Path::Role::Handle ? 2.0 / 3 : 1;
        constexpr double tolerance = 0.03;
        Cubic{{start, start + (point - start) * pull, end + (second - end) * pull, end}}.flatten(
            tolerance, [&](PointF each) { addCorner(outline, each); });
    }
    for (Outline& outline : outlines) {
        if (outline.size() > 1 && outline.front() == outline.back())
            outline.pop_back();
    }
    return outlines;
}

/// Moves each side outward. Which way that is depends on how the font winds its outlines.
void thicken(std::vector<Outline>& outlines, double distance)
{
    double winding = 0;
    for (const Outline& outline : outlines) {
        for (std::size_t index = 0; index < outline.size(); ++index)
            winding += outline[index].x
                       * (outline[(index + 1) % outline.size()].y
                          - outline[(index + outline.size() - 1) % outline.size()].y);
    }
    for (Outline& outline : outlines) {
        const Outline thin = outline;
        const auto normalAfter = [&](std::size_t index) {
            const PointF run = thin[(index + 1) % thin.size()] - thin[index % thin.size()];
            return PointF{run.y, -run.x} * (std::copysign(1.0, winding) / std::max(run.length(), 1e-9));
        };
        for (std::size_t index = 0; index < thin.size(); ++index) {
            const PointF before = normalAfter(index + thin.size() - 1);
            const PointF after = normalAfter(index);
            // A sharp corner would otherwise grow a spike.
            outline[index] = thin[index] + (before + after) * (distance / std::max(1 + before.dot(after), 0.3))
                             + PointF{distance, -distance};
        }
    }
}

} // namespace

SharedTexture maskOf(const Path& path, const Transform& map, const Rect& area, double boldness)
{
    std::vector<Outline> outlines = outlinesOf(path, map);
    if (boldness > 0)
        thicken(outlines, boldness / 2);
    Region region;
    for (const Outline& outline : outlines)
        region.addOutline(outline, Transform::shift(Point() - area.topLeft()));
    return filled(area.size(), {&region, 1});
}

} // namespace footlight::draw
