#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <array>

namespace footlight::runtime {

/// A bit for each of a movie's controls.
using ControlSet = std::uint32_t;

/// A stick or a button on a touch screen.
struct TouchSpot {
    /// A button is marked with a chevron, two bars or some dots. They need no words, and so no translation.
    enum class Kind { Stick, Jump, Pause, Other };

    Kind kind = Kind::Other;
    Point center;
    int radius = 0;
    std::array<ControlSet, 4> controls{}; ///< A stick's left, right, up and down. A button has only the first.
    int dots = 0;

    /// A thumb may miss it a little.
    bool takes(Point finger) const;
    ControlSet heldAt(Point finger) const;
    void draw(std::vector<DisplayItem>& items, std::optional<Point> finger) const;
};

/// In an area: a stick at the bottom left for Left, Right, Up and Down, Pause at the top, and the rest at the bottom
/// right.
std::vector<TouchSpot> touchLayout(const movie::Settings& settings, ControlSet inUse, const Rect& area);

} // namespace footlight::runtime
