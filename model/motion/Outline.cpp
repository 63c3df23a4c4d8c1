#include "model/motion/Outline.h"

#include <algorithm>
#include <numbers>

namespace footlight::motion {

namespace {

double triangleArea(PointF first, PointF second, PointF third)
{
    return std::abs((second.x - first.x) * (third.y - first.y) - (second.y - first.y) * (third.x - first.x)) / 2;
}

} // namespace

std::vector<PointF> simplified(std::vector<PointF> corners, int most)
{
    while (std::ssize(corners) > most) {
        std::vector<double> losses(corners.size());
        for (std::size_t at = 0; at < corners.size(); ++at)
            losses[at] = triangleArea(corners[(at + corners.size() - 1) % corners.size()], corners[at],
                                      corners[(at + 1) % corners.size()]);
        corners.erase(corners.begin() + (std::ranges::min_element(losses) - losses.begin()));
    }
    return corners;
}

std::vector<PointF> outlineOf(const Pixels& pixels, const Rect& area, int most)
{
    std::vector<PointF> ends;
    for (int y = area.top; y < area.bottom; ++y) {
        int left = area.left;
        int right = area.right;
        while (left < right && pixels.at(left, y) >> 24 == 0)
            ++left;
        while (left < right && pixels.at(right - 1, y) >> 24 == 0)
            --right;
        if (left < right)
            ends.insert(ends.end(), {Point{left, y}, Point{left, y + 1}, Point{right, y}, Point{right, y + 1}});
    }
    return ends.empty() ? ends : simplified(Convex::around(std::move(ends)).corners, most);
}

Figure figureOf(const Pixels& pixels)
{
    constexpr int fineCorners = 48;
    const std::vector<PointF> hull = outlineOf(pixels, pixels.rect(), fineCorners);
    if (hull.empty())
        return {};
    double area = 0;
    for (std::size_t at = 2; at < hull.size(); ++at)
        area += triangleArea(hull[0], hull[at - 1], hull[at]);
    const RectF box = Convex::around(hull).box;
    const double radius = (box.width() + box.height()) / 4;
    const bool isFull
        = static_cast<double>(std::ranges::count_if(pixels.argb, [](std::uint32_t pixel) { return pixel >> 24 != 0; }))
          > 0.85 * area;
    const bool isRound
        = area > 0.94 * std::numbers::pi * radius * radius && std::ranges::all_of(hull, [&](PointF corner) {
              return (corner - box.center()).length() < 1.05 * radius + 1;
          });
    if (isFull)
        return isRound ? Figure{.disc = box} : Figure{{simplified(hull, mostCorners)}};

    constexpr int cuts = 5;
    Figure figure;
    const Rect seen = box.enclosing();
    const auto cut = [&](int across, int down) {
        return seen.topLeft() + Point{seen.width() * across / cuts, seen.height() * down / cuts};
    };
    for (int part = 0; part < cuts * cuts; ++part) {
        const Point from = cut(part % cuts, part / cuts);
        const Point to = cut(part % cuts + 1, part / cuts + 1);
        if (std::vector<PointF> piece = outlineOf(pixels, {from.x, from.y, to.x, to.y}, mostCorners / 2);
            !piece.empty())
            figure.pieces.push_back(std::move(piece));
    }
    return figure;
}

} // namespace footlight::motion
