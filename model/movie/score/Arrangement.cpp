#include "model/movie/score/Arrangement.h"

#include <algorithm>
#include <numeric>

namespace footlight::movie {

namespace {

int placeOfPart(const Rect& box, bool isAcross, BoxPart part)
{
    const int length = isAcross ? box.width() : box.height();
    return (isAcross ? box.left : box.top) + length * static_cast<int>(part) / 2;
}

Point shiftAlong(bool isAcross, int distance)
{
    return isAcross ? Point{distance, 0} : Point{0, distance};
}

} // namespace

std::vector<Point> alignedShifts(std::span<const Rect> boxes, const Rect& target, bool isAcross, BoxPart part)
{
    std::vector<Point> shifts;
    for (const Rect& box : boxes)
        shifts.push_back(shiftAlong(isAcross, placeOfPart(target, isAcross, part) - placeOfPart(box, isAcross, part)));
    return shifts;
}

std::vector<Point> distributedShifts(std::span<const Rect> boxes, bool isAcross)
{
    std::vector<Point> shifts(boxes.size());
    if (boxes.size() < 3)
        return shifts;
    const auto place = [&](std::size_t index, BoxPart part) { return placeOfPart(boxes[index], isAcross, part); };
    std::vector<std::size_t> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return place(index, BoxPart::Middle); });
    double next = place(order.front(), BoxPart::Start);
    double spare = place(order.back(), BoxPart::End) - next;
    for (const std::size_t index : order)
        spare -= place(index, BoxPart::End) - place(index, BoxPart::Start);
    for (const std::size_t index : order) {
        shifts[index] = shiftAlong(isAcross, toCoordinate(next) - place(index, BoxPart::Start));
        next += place(index, BoxPart::End) - place(index, BoxPart::Start) + spare / (boxes.size() - 1.0);
    }
    return shifts;
}

} // namespace footlight::movie
