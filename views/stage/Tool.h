#pragma once

#include "model/base/Color.h"

namespace footlight::views {

enum class Tool {
    Select,
    Rotate,
    Hand,
    Zoom,
    Line,
    Rectangle,
    RoundedRectangle,
    Oval,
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

/// What the drawing tools draw with.
struct DrawingStyle {
    Color color{0x2f, 0x81, 0xf7};
    bool filled = true;
    int lineSize = 2;
};

} // namespace footlight::views
