#pragma once

#include "model/base/Geometry.h"

namespace footlight::runtime {

/// Keys that are not characters, as the characters that `the key` gives for them.
namespace keys {
inline constexpr char32_t home = 1;
inline constexpr char32_t enter = 3;
inline constexpr char32_t end = 4;
inline constexpr char32_t insert = 5;
inline constexpr char32_t backspace = 8;
inline constexpr char32_t tab = 9;
inline constexpr char32_t pageUp = 11;
inline constexpr char32_t pageDown = 12;
inline constexpr char32_t carriageReturn = 13;
inline constexpr char32_t function = 16; ///< Any of F1 to F15.
inline constexpr char32_t escape = 27;
inline constexpr char32_t left = 28;
inline constexpr char32_t right = 29;
inline constexpr char32_t up = 30;
inline constexpr char32_t down = 31;
inline constexpr char32_t forwardDelete = 127;
/// The first of a game pad's buttons, which count as keys that type nothing. See `padButtonNames`.
inline constexpr char32_t pad = 0x10ff00;
} // namespace keys

/// A key as the layout and the keyboard see it.
struct Key {
    char32_t character = 0; ///< Zero for a dead key, which types nothing by itself.
    int code = -1; ///< Its place, numbered as on a Macintosh keyboard. -1 if that is not known.

    bool operator==(const Key&) const = default;
};

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool option = false;
    bool command = false;

    bool operator==(const Modifiers&) const = default;
};

/// Something that the person at the movie did.
struct InputEvent {
    enum class Kind {
        Move,
        Down,
        Up,
        RightDown,
        RightUp,
        KeyDown,
        KeyUp,
        ModifiersChanged,
        FocusLost, ///< Releases every key and finger, so that none sticks.
        Wheel,
        Touch, ///< A finger comes down. The first that is on no control is the mouse too.
        Slide,
        Lift, ///< With no touch before it, it tells that the screen takes touches.
    };

    Kind kind = Kind::Move;
    Point point; ///< On the stage, for Move, Touch and Slide. Buttons act where the pointer last moved to.
    char32_t key = 0; ///< For KeyDown and KeyUp.
    int keyCode = -1; ///< Which key typed it. Left out, it is the one that does on a US keyboard.
    Modifiers modifiers; ///< For ModifiersChanged.
    int finger = 0; ///< Any number that tells it from the others that are down.
    int pixelsDown = 0; ///< For Wheel, which acts where the pointer last moved to. Negative for up.
};

} // namespace footlight::runtime
