#include "model/runtime/scene/PlainItems.h"

namespace footlight::runtime {
namespace {

template <movie::ShapeKind Kind>
DisplayItem plainItem(const Rect& rect, Color color, int blend)
{
    static const auto member = std::make_shared<const movie::Member>(movie::Member{.content = movie::Shape{Kind}});
    return {.member = member, .rect = rect, .style = {Ink::Copy, color}, .blend = blend};
}

} // namespace

DisplayItem plainBox(const Rect& rect, Color color, int blend)
{
    return plainItem<movie::ShapeKind::Rect>(rect, color, blend);
}

DisplayItem plainOval(const Rect& rect, Color color, int blend)
{
    return plainItem<movie::ShapeKind::Oval>(rect, color, blend);
}

std::array<DisplayItem, 2> gaugeOver(const Rect& bounds, double share)
{
    constexpr Color track{0x22, 0x26, 0x33};
    constexpr Color full{0x5c, 0xd6, 0x5c};
    constexpr Color low{0xf0, 0x52, 0x4a};
    const int width = std::clamp(bounds.width(), 28, 120);
    const Point corner{bounds.left + (bounds.width() - width) / 2, bounds.top - 11};
    return {
        plainBox(Rect::at(corner, {width, 7}), track, 75),
        plainBox(Rect::at(corner + Point{1, 1}, {toCoordinate((width - 2) * share), 5}), share > 0.34 ? full : low)};
}

} // namespace footlight::runtime
