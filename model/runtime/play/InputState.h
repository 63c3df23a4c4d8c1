#pragma once

#include "model/runtime/host/Host.h"
#include "model/runtime/scene/DisplayList.h"

#include <deque>

namespace footlight::runtime {

/// The mouse and keyboard as scripts see them.
struct InputState {
    /// Takes in an event at once, and queues it to be delivered between handlers.
    void take(InputEvent event, Time now);

    std::deque<InputEvent> undelivered; ///< Each with the point where the pointer was.
    Point pointer;
    bool isDown = false;
    bool isRightDown = false;
    Modifiers modifiers;
    std::vector<Key> heldKeys; ///< In the order in which they went down.
    Time lastMove{};
    Time lastKey{};
    Time lastActivity{}; ///< A press of any button or key.
    std::uint64_t presses = 0; ///< How many of those there have been.

    // These change only as events are delivered.
    Key key{.code = 0};
    bool isKeyRepeat = false;
    std::vector<Key> deliveredKeys; ///< Those that scripts have been told are down.
    Point clickLoc;
    Channel clickOn = 0;
    Time lastClick{};
    bool hasClicked = false;
    bool dropsNextRelease = false; ///< Its press was dropped.
    bool isDoubleClick = false;
    Channel pressed = 0;
    std::uint64_t pressedSerial = 0;
    MemberId pressedMember; ///< What the pressed sprite showed,
    Rect pressedRect; ///< and where.
    std::optional<Point> dragOffset; ///< From the pointer to the loc of the moveable sprite that is pressed.
    Channel hovered = 0;
    std::uint64_t hoveredSerial = 0;
    Channel focus = -1; ///< Negative to let the first editable sprite have it.
    /// From its anchor to the caret. It starts past the end of any text.
    TextSelection selection{maxCoordinate, maxCoordinate};
};

} // namespace footlight::runtime
