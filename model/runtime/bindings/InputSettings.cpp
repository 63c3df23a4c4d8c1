// What clicks and keys do besides sending their events.
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/DeskInput.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Pointer.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

namespace {

/// The releases of keys stay, so that no script is left thinking that a key is held.
Value flushInput(Vm& vm, Arguments)
{
    while (const std::optional<InputEvent> event = hostOf(vm).nextInput(Host::Moment::BetweenHandlers))
        takeInput(vm, *event);
    dropClicks(vm);
    std::erase_if(inputOf(vm).undelivered, [](const InputEvent& event) {
        using enum InputEvent::Kind;
        return event.kind == KeyDown || event.kind == RightDown || event.kind == RightUp;
    });
    return {};
}

template <bool Inactivity::* Flag>
constexpr Property inactivityFlag(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value) { return Value::boolean(inputOf(vm).inactivity.*Flag); },
            [](Vm& vm, Value, Value to) { inputOf(vm).inactivity.*Flag = lingo::isTrue(to); }};
}

constexpr auto inputQueueCommands = yielding<Builtin>({
    {"flushInputEvents", "", "Forgets the clicks and key presses that are waiting to be delivered.", flushInput},
});

constexpr Property inputSettings[] = {
    inactivityFlag<&Inactivity::endsOnClick>("timeoutMouse",
                                             "Whether a click sets `the timeoutLapsed` to 0. It starts as TRUE."),
    inactivityFlag<&Inactivity::endsOnKey>("timeoutKeyDown", "The same for a key."),
    inactivityFlag<&Inactivity::endsOnPlay>("timeoutPlay", "The same for `play`. It starts as FALSE."),
    {"beepOn", "Whether a click that no sprite takes beeps.",
     [](Vm& vm, Value) { return Value::boolean(inputOf(vm).beepsOnStrayClick); },
     [](Vm& vm, Value, Value to) { inputOf(vm).beepsOnStrayClick = lingo::isTrue(to); }},
    {"checkBoxAccess",
     "What a click does to a check box or radio button: 0 turns it on or off, 1 only on, and 2 nothing.",
     [](Vm& vm, Value) { return Value::integer(static_cast<int>(inputOf(vm).checkBoxAccess)); },
     [](Vm& vm, Value, Value to) {
         inputOf(vm).checkBoxAccess = static_cast<CheckBoxAccess>(toIntegerWithin(vm, to, 0, 2));
     }},
};

} // namespace

void addInputSettings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Mouse and keyboard", lingo::Type::Void, inputQueueCommands, inputSettings});
}

} // namespace footlight::runtime
