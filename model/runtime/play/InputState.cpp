#include "model/runtime/play/InputState.h"

#include "model/runtime/host/KeyNames.h"

namespace footlight::runtime {

void InputState::take(InputEvent event, Time now)
{
    const auto release = [&] { std::erase_if(heldKeys, [&](Key held) { return isSameKey(held, keyOf(event)); }); };
    switch (event.kind) {
    case InputEvent::Kind::Move:
        pointer = {std::clamp(event.point.x, -maxCoordinate, maxCoordinate),
                   std::clamp(event.point.y, -maxCoordinate, maxCoordinate)};
        lastMove = now;
        if (!undelivered.empty() && undelivered.back().kind == InputEvent::Kind::Move)
            undelivered.pop_back();
        break;
    case InputEvent::Kind::Down:
    case InputEvent::Kind::Up:
        isDown = event.kind == InputEvent::Kind::Down;
        lastActivity = now;
        break;
    case InputEvent::Kind::RightDown:
    case InputEvent::Kind::RightUp:
        isRightDown = event.kind == InputEvent::Kind::RightDown;
        lastActivity = now;
        break;
    case InputEvent::Kind::KeyDown:
        release();
        heldKeys.push_back(keyOf(event));
        lastKey = lastActivity = now;
        break;
    case InputEvent::Kind::KeyUp:
        release();
        break;
    case InputEvent::Kind::ModifiersChanged:
        modifiers = event.modifiers;
        return;
    case InputEvent::Kind::FocusLost:
        modifiers = {};
        while (!heldKeys.empty())
            take({.kind = InputEvent::Kind::KeyUp, .key = heldKeys.back().character, .keyCode = heldKeys.back().code},
                 now);
        return;
    }
    using enum InputEvent::Kind;
    presses += event.kind == Down || event.kind == RightDown || event.kind == KeyDown ? 1 : 0;
    event.point = pointer;
    undelivered.push_back(event);
}

} // namespace footlight::runtime
