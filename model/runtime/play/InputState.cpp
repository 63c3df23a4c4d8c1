#include "model/runtime/play/InputState.h"

#include "model/base/Unicode.h"
#include "model/runtime/KeyNames.h"

namespace footlight::runtime {

void InputState::take(InputEvent event, Time now)
{
    // Shift may come or go while a key is held, so a release can name another character than its press did.
    const auto release = [&] {
        std::erase_if(heldKeys, [&](char32_t held) {
            return foldCase(held) == foldCase(event.key)
                   || (keyCodeOf(held) >= 0 && keyCodeOf(held) == keyCodeOf(event.key));
        });
    };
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
        heldKeys.push_back(event.key);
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
            take({.kind = InputEvent::Kind::KeyUp, .key = heldKeys.back()}, now);
        return;
    }
    using enum InputEvent::Kind;
    presses += event.kind == Down || event.kind == RightDown || event.kind == KeyDown ? 1 : 0;
    event.point = pointer;
    undelivered.push_back(event);
}

} // namespace footlight::runtime
