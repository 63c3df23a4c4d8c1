#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Cursors.h"
#include "model/runtime/bindings/Ticks.h"
#include "model/runtime/host/KeyNames.h"
#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

/// The state of this very moment, which a loop may be waiting on.
const InputState& liveInput(Vm& vm)
{
    notePoll(vm, Poll::Input);
    return inputOf(vm);
}

Value keyAsString(Vm& vm, char32_t key)
{
    std::string text;
    if (key != 0)
        appendCharacter(text, key);
    return vm.string(text);
}

Channel spriteUnderPointer(Vm& vm)
{
    return spritesOf(vm).frontmostAt(liveInput(vm).pointer, [](Channel) { return true; });
}

Value isRolledOver(Vm& vm, Arguments in)
{
    if (in.size() == 0)
        return Value::integer(spriteUnderPointer(vm));
    const Channel channel = toChannel(vm, in[0]);
    return Value::boolean(spritesOf(vm).bounds(channel).contains(inSpaceOf(vm, channel, liveInput(vm).pointer)));
}

Value latestHeldKey(Vm& vm, Value)
{
    const std::vector<Key>& held = liveInput(vm).heldKeys;
    return keyAsString(vm, held.empty() ? 0 : held.back().character);
}

Value isKeyPressed(Vm& vm, Arguments in)
{
    if (in.size() == 0)
        return latestHeldKey(vm, {});
    return Value::boolean(std::ranges::any_of(liveInput(vm).heldKeys, [&](Key held) {
        return in[0].isString() ? answersTo(held, in[0].asString()->view()) : held.code == lingo::toInteger(vm, in[0]);
    }));
}

Value memberUnderPointer(Vm& vm, Value)
{
    const Channel under = spriteUnderPointer(vm);
    return under > 0 ? memberValue(spritesOf(vm).at(under).state.slot) : Value();
}

TextSelection currentSelection(Vm& vm)
{
    const Channel focus = focusedChannel(vm);
    return focus > 0 ? clampedSelection(vm, focus) : TextSelection{};
}

Value selectedText(Vm& vm, Value)
{
    const Channel focus = focusedChannel(vm);
    const std::string text = focus > 0 ? withLineEnds(spritesOf(vm).member(focus)->as<movie::Text>()->text, '\r') : "";
    const std::size_t start = byteOffset(text, currentSelection(vm).start);
    return vm.string(std::string_view(text).substr(start, byteOffset(text, currentSelection(vm).end) - start));
}

/// A behavior finds a point of the stage in the space of its own sprite's loc.
Point inOwnSpace(Vm& vm, Point point)
{
    return inSpaceOf(vm, spritesOf(vm).viewpoint().isPlain() ? currentPart(vm) : currentChannel(vm), point);
}

Point ownPointer(Vm& vm)
{
    return inOwnSpace(vm, liveInput(vm).pointer);
}

template <bool Modifiers::* Key>
constexpr Property modifierKey(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value) { return Value::boolean(liveInput(vm).modifiers.*Key); }};
}

template <bool InputState::* Button, bool Down>
constexpr Property mouseButton(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value) { return Value::boolean(liveInput(vm).*Button == Down); }};
}

template <Time InputState::* Moment>
constexpr Property ticksSinceInput(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value) { return ticksSince(vm, inputOf(vm).*Moment); }};
}

template <int TextSelection::* End>
constexpr Property selectionEnd(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value) { return Value::integer(currentSelection(vm).*End); },
            [](Vm& vm, Value, Value to) { inputOf(vm).selection.*End = lingo::toInteger(vm, to); }};
}

constexpr Builtin inputCommands[] = {
    {"rollOver", "[sprite]", "Whether the pointer is in a sprite's rect; with no sprite, `the rollOver`.",
     isRolledOver},
    {"keyPressed", "[key]", "Whether a key is down now, given as a character, a key code or a name such as \"left\".",
     isKeyPressed},
    {"mouseH", "", "The same as `the mouseH`.", [](Vm& vm, Arguments) { return Value::integer(ownPointer(vm).x); }},
    {"mouseV", "", "The same as `the mouseV`.", [](Vm& vm, Arguments) { return Value::integer(ownPointer(vm).y); }},
    {"cursor", "number",
     "Sets the pointer's shape: -1 arrow, 1 I-beam, 2 crosshair, 4 watch, 200 none, 260 hand, 280 finger. "
     "A bitmap member, or a list of one and its mask, is drawn with its registration point on the pointer.",
     [](Vm& vm, Arguments in) {
         inputOf(vm).cursor = toCursor(vm, in[0]);
         return Value();
     }},
};

constexpr Property inputProperties[] = {
    {"mouseH", "The pointer's distance from the stage's left.",
     [](Vm& vm, Value) { return Value::integer(ownPointer(vm).x); }},
    {"mouseV", "The pointer's distance from the stage's top.",
     [](Vm& vm, Value) { return Value::integer(ownPointer(vm).y); }},
    {"mouseLoc", "Where the pointer is. Under a camera that is in the world, or in the layer of the behavior's sprite.",
     [](Vm& vm, Value) { return lingo::fromPoint(vm, ownPointer(vm)); }},
    mouseButton<&InputState::isDown, true>("mouseDown", "Whether the button is down."),
    mouseButton<&InputState::isDown, false>("mouseUp", "Whether the button is up."),
    mouseButton<&InputState::isDown, true>("stillDown", "Whether the button is still down, for use in a loop."),
    mouseButton<&InputState::isRightDown, true>("rightMouseDown", "Whether the right button is down."),
    mouseButton<&InputState::isRightDown, false>("rightMouseUp", "Whether the right button is up."),
    {"clickLoc", "Where the latest press was.",
     [](Vm& vm, Value) { return lingo::fromPoint(vm, inOwnSpace(vm, inputOf(vm).clickLoc)); }},
    {"clickOn", "The sprite that took the latest press, or 0.",
     [](Vm& vm, Value) { return Value::integer(inputOf(vm).clickOn); }},
    {"doubleClick", "Whether the latest press came right after another.",
     [](Vm& vm, Value) { return Value::boolean(inputOf(vm).isDoubleClick); }},
    {"rollOver", "The frontmost sprite under the pointer, or 0.",
     [](Vm& vm, Value) { return Value::integer(spriteUnderPointer(vm)); }},
    {"mouseMember", "That sprite's member, or VOID.", memberUnderPointer},
    {"mouseCast", "That member's number, or -1.",
     [](Vm& vm, Value) {
         const Value member = memberUnderPointer(vm, {});
         return Value::integer(member.isVoid() ? -1 : numberOfSlot(slotOf(member)));
     }},
    {"key", "The character of the latest key event.",
     [](Vm& vm, Value) { return keyAsString(vm, inputOf(vm).key.character); }},
    {"keyName",
     "Its key as a #key parameter has it: a lower-case character, or a word such as \"left\" or \"f1\". "
     "Under a layout without Latin letters, it is the letter that a US keyboard has there.",
     [](Vm& vm, Value) { return vm.string(nameOfKey(inputOf(vm).key)); }},
    {"keyIsRepeat", "Whether the latest key press only came from holding the key down.",
     [](Vm& vm, Value) { return Value::boolean(inputOf(vm).isKeyRepeat); }},
    {"keyCode",
     "The physical key's number, whatever the layout: 123 left, 124 right, 125 down, 126 up, 49 space, 36 Return, 122 "
     "F1, "
     "82 keypad 0. It is -1 for a character that no one key typed.",
     [](Vm& vm, Value) { return Value::integer(inputOf(vm).key.code); }},
    {"keyPressed", "The latest key that is still down, or EMPTY.", latestHeldKey},
    modifierKey<&Modifiers::shift>("shiftDown", "Whether Shift is down."),
    modifierKey<&Modifiers::control>("controlDown", "Whether Control is down."),
    modifierKey<&Modifiers::option>("optionDown", "Whether Alt or Option is down."),
    modifierKey<&Modifiers::command>("commandDown", "Whether Command is down; on other systems, Control."),
    ticksSinceInput<&InputState::lastClick>("lastClick", "Ticks since the latest press."),
    ticksSinceInput<&InputState::lastKey>("lastKey", "Ticks since a key went down."),
    ticksSinceInput<&InputState::lastMove>("lastRoll", "Ticks since the pointer moved."),
    {"lastEvent", "Ticks since any of those.",
     [](Vm& vm, Value) { return ticksSince(vm, std::max(inputOf(vm).lastMove, inputOf(vm).lastActivity)); }},
    {"keyboardFocusSprite", "The editable sprite that gets typing: 0 for none, and -1 to let the first have it.",
     [](Vm& vm, Value) { return Value::integer(focusedChannel(vm)); },
     [](Vm& vm, Value, Value to) { inputOf(vm).focus = toIntegerWithin(vm, to, -1, lastPartChannel); }},
    selectionEnd<&TextSelection::start>("selStart", "The characters before the selection in that sprite."),
    selectionEnd<&TextSelection::end>("selEnd", "The characters up to the selection's end."),
    {"selection", "The selected text.", selectedText},
};

} // namespace

void addInputBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Mouse and keyboard", lingo::Type::Void, inputCommands, inputProperties});
}

} // namespace footlight::runtime
