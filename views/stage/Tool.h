#pragma once

#include "model/base/Color.h"

namespace footlight::views {

enum class Tool {
    Select,
    Points,
    Rotate,
    Hand,
    Zoom,
    Pen,
    Pencil,
    Line,
    Rectangle,
    RoundedRectangle,
    Oval,
    Polygon,
    Star,
    Text,
    Field,
    PushButton,
    CheckBox,
    RadioButton,
    TileBrush,
    TileRectangle,
    TileFill,
    TileEraser
};

constexpr bool paintsTiles(Tool tool)
{
    return tool >= Tool::TileBrush;
}

constexpr bool worksOnVectors(Tool tool)
{
    return tool == Tool::Points || tool == Tool::Pen || tool == Tool::Pencil || tool == Tool::Polygon
           || tool == Tool::Star;
}

/// What the drawing tools draw with.
struct DrawingStyle {
    Color color{0x2f, 0x81, 0xf7};
    bool filled = true;
    int lineSize = 2;

    bool operator==(const DrawingStyle&) const = default;
};

} // namespace footlight::views
