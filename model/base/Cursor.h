#pragma once

#include <string_view>

namespace footlight::inline base {

/// The pointer's shapes. The numbers are Lingo's.
enum class Cursor {
    Arrow = -1,
    Default = 0,
    IBeam = 1,
    Crosshair = 2,
    Crossbar = 3,
    Watch = 4,
    Blank = 200,
    Help = 254,
    Hand = 260,
    Finger = 280,
    ResizeVertical = 284,
    ResizeHorizontal = 285,
    ClosedHand = 290,
    NoDrop = 291,
};

struct CursorName {
    Cursor cursor;
    std::string_view label;
};

/// The cursors that a designer can choose, in menu order.
inline constexpr CursorName cursorNames[] = {
    {Cursor::Arrow, "Arrow"},
    {Cursor::Finger, "Finger"},
    {Cursor::Hand, "Hand"},
    {Cursor::ClosedHand, "Closed Hand"},
    {Cursor::IBeam, "I-Beam"},
    {Cursor::Crosshair, "Crosshair"},
    {Cursor::Crossbar, "Crossbar"},
    {Cursor::Watch, "Watch"},
    {Cursor::Help, "Help"},
    {Cursor::ResizeVertical, "Resize Vertically"},
    {Cursor::ResizeHorizontal, "Resize Horizontally"},
    {Cursor::NoDrop, "No Drop"},
    {Cursor::Blank, "Blank"},
};

} // namespace footlight::inline base
