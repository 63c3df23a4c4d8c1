#include "model/runtime/play/InputState.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/host/KeyNames.h"
#include "model/runtime/play/DeskInput.h"

namespace footlight::runtime {

void InputState::take(InputEvent event, Time now)
{
    const auto release = [&] { std::erase_if(heldKeys, [&](Key held) { return isSameKey(held, keyOf(event)); }); };
    switch (event.kind) {
    case InputEvent::Kind::Move:
        pointer = event.point;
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
    case InputEvent::Kind::Wheel:
        // Someone who is reading has not walked away.
        lastActivity = now;
        inactivity.since = inactivity.endsOnClick ? now : inactivity.since;
        break;
    case InputEvent::Kind::ModifiersChanged:
        modifiers = event.modifiers;
        return;
    case InputEvent::Kind::Touch:
    case InputEvent::Kind::Slide:
    case InputEvent::Kind::Lift:
        return;
    case InputEvent::Kind::FocusLost:
        modifiers = {};
        releaseKeys(now);
        return;
    }
    using enum InputEvent::Kind;
    presses += event.kind == Down || event.kind == RightDown || event.kind == KeyDown ? 1 : 0;
    const bool isClick = event.kind == Down || event.kind == Up || event.kind == RightDown || event.kind == RightUp;
    if (isClick ? inactivity.endsOnClick : event.kind == KeyDown && inactivity.endsOnKey)
        inactivity.since = now;
    event.point = pointer;
    if (!isPadButton(event.key))
        undelivered.push_back(event);
}

void InputState::releaseKeys(Time now)
{
    while (!heldKeys.empty())
        take({.kind = InputEvent::Kind::KeyUp, .key = heldKeys.back().character, .keyCode = heldKeys.back().code}, now);
}

void InputState::forgetSprites()
{
    focus = -1;
    pressed = hovered = {};
}

void InputState::addTo(lingo::StateHash& hash, const movie::Movie& movie) const
{
    const auto& [undelivered, pointer, isDown, isRightDown, modifiers, heldKeys, lastMove, lastKey, lastActivity,
                 presses, key, isKeyRepeat, deliveredKeys, clickLoc, clickOn, lastClick, hasClicked, dropsNextRelease,
                 isDoubleClick, pressed, pressedMember, pressedRect, dragOffset, textPress, hovered, focus, selection,
                 cursor, inactivity, checkBoxAccess, beepsOnStrayClick]
        = *this;
    const auto& [since, length, endsOnClick, endsOnKey, endsOnPlay] = inactivity;
    if (const movie::Member* member = movie.member(pressedMember))
        hash.add(member->slot, pressedRect);
    hash.add(undelivered.size(), pointer, isDown, isRightDown, modifiers, heldKeys, lastMove, lastKey, lastActivity,
             presses, key, isKeyRepeat, deliveredKeys, clickLoc, clickOn, lastClick, hasClicked, dropsNextRelease,
             isDoubleClick, pressed.channel, pressed.serial, dragOffset, hovered.channel, hovered.serial, focus,
             selection, cursor, since, length, endsOnClick, endsOnKey, endsOnPlay, checkBoxAccess, beepsOnStrayClick);
    if (textPress)
        hash.add(textPress->point, textPress->scrollTop, textPress->isOnBar, textPress->hasScrolled);
    for (const InputEvent& event : undelivered)
        hash.add(event.kind, event.point, event.key, event.keyCode, event.modifiers, event.pixelsDown);
}

void notePoll(lingo::Vm& vm, Poll what)
{
    if (!pollsOf(vm).has(what))
        return pollsOf(vm).add(what);
    hostOf(vm).notePoll();
    if (what != Poll::Input)
        return;
    // One change of a button or key at a time, or a loop that waits for a click would miss a quick one.
    while (const std::optional<InputEvent> event = hostOf(vm).nextInput(Host::Moment::InsideHandler)) {
        takeInput(vm, *event);
        if (event->kind != InputEvent::Kind::Move)
            break;
    }
}

} // namespace footlight::runtime
