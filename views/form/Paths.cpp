#include "views/form/Paths.h"

namespace footlight::views {

bool isOutline(const PropertySpec& spec)
{
    return spec.format == "outline";
}

std::vector<PointF> cornersOf(const Literal& path)
{
    std::vector<PointF> corners;
    if (const auto* list = path.as<Literal::List>()) {
        for (const Literal& each : *list) {
            if (const auto* point = each.as<PointF>())
                corners.push_back(*point);
        }
    }
    return corners;
}

Literal pathOf(const std::vector<PointF>& corners)
{
    Literal::List list;
    list.reserve(corners.size());
    for (const PointF corner : corners)
        list.push_back({corner.withinLimits()});
    return {std::move(list)};
}

std::vector<PointF> firstCorners(const PropertySpec& spec, const Rect& box)
{
    if (isOutline(spec))
        return {box.topLeft(), Point{box.right, box.top}, Point{box.right, box.bottom}, Point{box.left, box.bottom}};
    const Point start = spec.isRelative ? Point() : RectF::of(box).center().rounded();
    return {start, start + Point{120, 0}};
}

PointF cornerAfter(const std::vector<PointF>& corners, std::size_t index, bool isClosed)
{
    constexpr double reach = 40;
    const PointF from = corners[index];
    if (corners.size() > 1 && (isClosed || index + 1 < corners.size()))
        return ((from + corners[(index + 1) % corners.size()]) * 0.5).rounded();
    const PointF way = index > 0 ? from - corners[index - 1] : PointF();
    return (from + (way.length() > 0 ? way * (reach / way.length()) : PointF{reach, 0})).rounded();
}

std::vector<PointF> withoutCorner(std::vector<PointF> corners, std::size_t index, bool isClosed)
{
    if (isClosed && corners.size() <= 3)
        corners.clear();
    if (index < corners.size())
        corners.erase(corners.begin() + index);
    return corners;
}

} // namespace footlight::views
