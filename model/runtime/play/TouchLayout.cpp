#include "model/runtime/play/TouchLayout.h"

#include "model/base/Unicode.h"
#include "model/runtime/scene/PlainItems.h"

namespace footlight::runtime {

bool TouchSpot::takes(Point finger) const
{
    return (PointF(finger) - center).length() < radius * (kind == Kind::Stick ? 1.7 : 1.2);
}

ControlSet TouchSpot::heldAt(Point finger) const
{
    if (kind != Kind::Stick)
        return controls[0];
    const PointF way = PointF(finger) - center;
    const double least = std::max(0.25 * radius, 0.45 * way.length());
    return (way.x < -least ? controls[0] : 0) | (way.x > least ? controls[1] : 0) | (way.y < -least ? controls[2] : 0)
           | (way.y > least ? controls[3] : 0);
}

void TouchSpot::draw(std::vector<DisplayItem>& items, std::optional<Point> finger) const
{
    const auto add = [&](DisplayItem item, PointF offset, double turn = 0) {
        item.transform = Transform::placing((offset * radius + center).rounded(), turn, 0, false, false);
        items.push_back(std::move(item));
    };
    const auto sized = [this](double width, double height) {
        return rectAbout({toCoordinate(width * radius), toCoordinate(height * radius)});
    };
    constexpr Color dark{0x14, 0x18, 0x28};
    constexpr int mark = 90;
    add(plainOval(sized(2.08, 2.08), white, 30), {});
    add(plainOval(sized(2, 2), dark, finger ? 65 : 40), {});

    if (kind == Kind::Stick) {
        const PointF way = (PointF(finger.value_or(center)) - center) * (1.0 / radius);
        add(plainOval(sized(0.9, 0.9), white, 70), way * (0.55 / std::max(way.length(), 0.55)));
    }
    for (const double side : {-1, 1}) {
        if (kind == Kind::Jump)
            add(plainBox(sized(0.66, 0.16), white, mark), {0.18 * side, -0.04}, 45 * side);
        if (kind == Kind::Pause)
            add(plainBox(sized(0.24, 0.9), white, mark), {0.24 * side, 0});
    }
    for (int dot = 0; dot < dots; ++dot)
        add(plainOval(sized(0.5 / std::sqrt(dots), 0.5 / std::sqrt(dots)), white, mark),
            {(2.0 * dot + 1 - dots) * 0.6 / dots, 0});
}

std::vector<TouchSpot> touchLayout(const movie::Settings& settings, ControlSet inUse, const Rect& area)
{
    const auto share
        = [&](double part) { return std::max(toCoordinate(part * std::min(area.width(), area.height())), 1); };
    constexpr std::string_view directions[] = {"Left", "Right", "Up", "Down"};
    TouchSpot stick{TouchSpot::Kind::Stick, {area.left + share(0.22), area.bottom - share(0.22)}, share(0.15)};
    std::vector<TouchSpot> spots;
    int buttons = 0;
    int dots = 0;
    for (std::size_t index = 0; index < settings.controls.size(); ++index) {
        const ControlSet bit = inUse & 1U << index;
        const auto isNamed = [&](std::string_view name) { return equalFolded(settings.controls[index].name, name); };
        if (bit == 0)
            continue;
        if (const auto* direction = std::ranges::find_if(directions, isNamed); direction != std::end(directions)) {
            stick.controls.at(direction - directions) = bit;
        } else if (isNamed("Pause")) {
            // Clear of the corners, where lives and scores are shown.
            spots.push_back(
                {TouchSpot::Kind::Pause, {area.left + area.width() / 2, area.top + share(0.09)}, share(0.055), {bit}});
        } else {
            const int column = buttons % 2;
            const int row = buttons++ / 2;
            spots.push_back(
                {isNamed("Jump") ? TouchSpot::Kind::Jump : TouchSpot::Kind::Other,
                 {area.right - share(0.16 + 0.24 * column), area.bottom - share(0.22 - 0.07 * column + 0.24 * row)},
                 share(0.1),
                 {bit},
                 isNamed("Jump") ? 0 : ++dots});
        }
    }
    if (stick.controls != std::array<ControlSet, 4>{})
        spots.push_back(stick);
    return spots;
}

} // namespace footlight::runtime
