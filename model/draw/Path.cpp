#include "model/draw/Path.h"

namespace footlight::draw {

void Path::quadraticTo(PointF handle, PointF point)
{
    m_nodes.insert(m_nodes.end(), {{handle, Role::Handle}, {point, Role::Corner}});
}

void Path::cubicTo(PointF first, PointF second, PointF point)
{
    m_nodes.insert(m_nodes.end(), {{first, Role::CubicHandle}, {second, Role::CubicHandle}, {point, Role::Corner}});
}

void Path::addBox(const RectF& rect, PointF radii, bool isHole)
{
    if (rect.isEmpty())
        return;
    // How far from the corner a handle lies, for the curve that is nearest a quarter circle.
    constexpr double slack = 1 - 0.5522847498;
    const double x = std::clamp(radii.x, 0.0, rect.width() / 2);
    const double y = std::clamp(radii.y, 0.0, rect.height() / 2);
    const auto [left, top, right, bottom] = rect;
    Path box;
    box.moveTo({left + x, top});
    box.lineTo({right - x, top});
    box.cubicTo({right - x * slack, top}, {right, top + y * slack}, {right, top + y});
    box.lineTo({right, bottom - y});
    box.cubicTo({right, bottom - y * slack}, {right - x * slack, bottom}, {right - x, bottom});
    box.lineTo({left + x, bottom});
    box.cubicTo({left + x * slack, bottom}, {left, bottom - y * slack}, {left, bottom - y});
    box.lineTo({left, top + y});
    box.cubicTo({left, top + y * slack}, {left + x * slack, top}, {left + x, top});
    // Its mirror image winds the other way.
    addMapped(box, isHole ? Transform{.m11 = -1, .dx = left + right} : Transform{});
}

void Path::addLine(PointF from, PointF to, double thickness)
{
    const PointF run = to - from;
    const double length = std::sqrt(run.x * run.x + run.y * run.y);
    const PointF heading = length > 0 ? PointF{run.x / length, run.y / length} : PointF{1, 0};
    const double radius = thickness / 2;
    Path level;
    level.addBox({-radius, -radius, length + radius, radius}, {radius, radius});
    addMapped(level, {heading.x, heading.y, -heading.y, heading.x, from.x, from.y});
}

void Path::addMapped(const Path& other, const Transform& map)
{
    for (const Node& node : other.m_nodes)
        m_nodes.push_back({map.map(node.point), node.role});
}

RectF Path::bounds() const
{
    if (m_nodes.empty())
        return {};
    const PointF first = m_nodes.front().point;
    RectF bounds{first.x, first.y, first.x, first.y};
    for (const auto& [point, role] : m_nodes)
        bounds = {std::min(bounds.left, point.x), std::min(bounds.top, point.y), std::max(bounds.right, point.x),
                  std::max(bounds.bottom, point.y)};
    return bounds;
}

} // namespace footlight::draw
