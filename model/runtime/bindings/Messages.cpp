#include "model/base/Translation.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/ScriptSet.h"

namespace footlight::runtime {

namespace {

/// The behaviors on the route get messageHeard first, so that one can wait for a message named by a parameter.
void startMessage(Vm& vm, lingo::Symbol name, Route route, std::span<const Value> arguments)
{
    vm.start<Dispatch>(vm, name, route, arguments);
    if (const lingo::Symbol heard = vm.symbols().intern("messageHeard"); scriptsOf(vm).anyHandles(heard)) {
        const Value message[] = {Value::symbol(name)};
        vm.start<Dispatch>(vm, heard, Route{.first = route.first, .last = route.last}, message);
    }
}

Value sendToSprite(Vm& vm, Arguments in)
{
    startMessage(vm, lingo::toSymbol(vm, in[1]), Route::fromSprite(toChannel(vm, in[0])), in.from(2));
    return {};
}

Value sendToAllSprites(Vm& vm, Arguments in)
{
    startMessage(vm, lingo::toSymbol(vm, in[0]), Route::everywhere(false), in.from(1));
    return {};
}

Value passMessage(Vm& vm, Arguments)
{
    if (Dispatch* dispatch = currentDispatch(vm))
        dispatch->pass();
    vm.leaveHandler();
    return {};
}

Value stopMessage(Vm& vm, Arguments)
{
    if (Dispatch* dispatch = currentDispatch(vm))
        dispatch->stop();
    return {};
}

void setActorList(Vm& vm, Value, Value to)
{
    if (!to.isList())
        lingo::failExpected(vm, translated("a linear list"), to);
    actorListOf(vm) = to;
}

constexpr Builtin messageCommands[] = {
    {"sendSprite", "sprite, message, [arguments...]",
     "Sends to a sprite's behaviors, and if they do not take it, on to its member, the frame and the movie.",
     sendToSprite},
    {"sendAllSprites", "message, [arguments...]",
     "Sends to every sprite, and if none takes it, on to the frame and the movie.", sendToAllSprites},
    {"pass", "", "Leaves the handler, and lets the message go on to the next level.", passMessage},
    {"stopEvent", "", "Keeps the message from the remaining behaviors and later levels.", stopMessage},
    {"dontPassEvent", "", "The same as `stopEvent`.", stopMessage},
};

constexpr Property messageProperties[] = {
    {"currentSpriteNum", "The sprite whose behavior is running, or 0.",
     [](Vm& vm, Value) { return Value::integer(currentChannel(vm)); }},
    {"actorList", "The objects that get stepFrame.", [](Vm& vm, Value) { return actorListOf(vm); }, setActorList},
    storedProperty<"mouseDownScript", "EMPTY">("Lingo that runs first on every press."),
    storedProperty<"mouseUpScript", "EMPTY">("Lingo that runs first on every release."),
    storedProperty<"keyDownScript", "EMPTY">("Lingo that runs first when a key goes down."),
    storedProperty<"keyUpScript", "EMPTY">("Lingo that runs first when a key comes up."),
    storedProperty<"timeoutScript", "EMPTY">(
        "Lingo that runs first when `the timeoutLength` has passed without input."),
};

} // namespace

void addMessageBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Messages", lingo::Type::Void, messageCommands, messageProperties});
}

} // namespace footlight::runtime
