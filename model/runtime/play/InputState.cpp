#include "model/runtime/play/InputState.h"

#include "model/base/Unicode.h"

namespace footlight::runtime {

int keyCodeOf(char32_t key)
{
    // Each character stands at its code. Zeros fill the places of keys that have none.
    using namespace std::string_view_literals;
    constexpr std::string_view plain = "asdfhgzxcv\0bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm.\t `\b\0\x1b"sv;
    constexpr std::string_view shifted = "ASDFHGZXCV\0BQWERYT!@#$^%+(&_*)}OU{IP\rLJ\"K:|<?NM>\t ~"sv;
    constexpr std::pair<char32_t, int> others[] = {
        {keys::enter, 76},     {keys::home, 115}, {keys::pageUp, 116}, {keys::forwardDelete, 117}, {keys::end, 119},
        {keys::pageDown, 121}, {keys::left, 123}, {keys::right, 124},  {keys::down, 125},          {keys::up, 126},
    };
    for (const auto& [other, code] : others) {
        if (key == other)
            return code;
    }
    if (key == 0 || key >= 0x80)
        return -1;
    const std::size_t code = std::min(plain.find(static_cast<char>(key)), shifted.find(static_cast<char>(key)));
    return code == std::string_view::npos ? -1 : static_cast<int>(code);
}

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
