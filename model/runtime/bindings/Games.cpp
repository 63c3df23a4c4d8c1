// Cameras, controls, pausing and saving.

#include "model/lingo/Suggestion.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Actors.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/LiveControls.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/SavedGame.h"
#include "model/runtime/play/Scenery.h"

namespace footlight::runtime {
namespace {

const Staging& stagingOf(Vm& vm, Value self)
{
    return spritesOf(vm).at(self.asInteger()).state.staging;
}

Staging& stagingToChange(Vm& vm, Value self)
{
    return spritesOf(vm)[self.asInteger()].state.staging;
}

template <bool (LiveControls::*Question)(std::size_t)>
Value askControl(Vm& vm, Arguments in)
{
    const std::string name = toText(vm, in[0]);
    const std::vector<movie::Control>& controls = movieOf(vm).settings().controls;
    const movie::Control* control = movie::findControl(controls, name);
    if (!control && !name.empty())
        warn(vm, translated("This movie has no control named %1.", lingo::inQuotes(name)));
    return Value::boolean(control && (controlsOf(vm).*Question)(control - controls.data()));
}

Value viewRect(Vm& vm, Value)
{
    const Size stage = movieOf(vm).settings().stageSize;
    return lingo::fromRect(vm, viewpointOf(spritesOf(vm), stage)
                                   .toStage()
                                   .inverted()
                                   .value_or(Transform())
                                   .bounds(RectF::of(Rect::at({}, stage)))
                                   .snapped());
}

template <bool Staging::* Flag>
constexpr Property stagingFlag(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::boolean(stagingOf(vm, self).*Flag); },
            [](Vm& vm, Value self, Value to) { stagingToChange(vm, self).*Flag = lingo::isTrue(to); }};
}

template <PointF Staging::* Field>
constexpr Property stagingPoint(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return fromPointF(vm, stagingOf(vm, self).*Field); },
            [](Vm& vm, Value self, Value to) { stagingToChange(vm, self).*Field = toPointF(vm, to, 1000); }};
}

constexpr auto gameCommands = yielding<Builtin>({
    {"controlHeld", "name",
     "Whether a key, pad button or finger is on that control of the movie. Asking shows it on a touch screen.",
     askControl<&LiveControls::isHeld>},
    {"controlPressed", "name", "Whether it has gone down since the previous exitFrame.",
     askControl<&LiveControls::isPressed>},
    {"saveGame", "",
     "Keeps the scene and the variables, and what behaviors put in the list that `saveState notes` hands them. FALSE "
     "if that fails.",
     [](Vm& vm, Arguments) {
         startSavingGame(vm);
         return Value();
     }},
    {"continueGame", "",
     "Goes back to that, and hands the lists back with `restoreState notes`. It does nothing if no game is saved.",
     [](Vm& vm, Arguments) {
         if (mayJump(vm))
             startContinuingGame(vm);
         return Value();
     }},
    {"hasSavedGame", "", "Whether one is.",
     [](Vm& vm, Arguments) { return Value::boolean(hostOf(vm).readData(savedGameFile).has_value()); }},
    {"forgetSavedGame", "", "Deletes it. FALSE if there was none.",
     [](Vm& vm, Arguments) { return Value::boolean(static_cast<bool>(hostOf(vm).removeData(savedGameFile))); }},
});

constexpr auto gameProperties = yielding<Property>({
    {"cameraSprite", "The frontmost camera's channel, or 0.",
     [](Vm& vm, Value) { return Value::integer(cameraOf(spritesOf(vm))); }},
    {"viewRect", "The part of the world that the stage shows.", viewRect},
    {"worldRect",
     "The stage, and under a camera also the scene's tile maps, solids and backgrounds. It can be set, and VOID "
     "restores that.",
     [](Vm& vm, Value) { return lingo::fromRect(vm, actorsOf(vm).world()); },
     [](Vm& vm, Value, Value to) {
         actorsOf(vm).setWorld(to.isVoid() ? std::nullopt : std::optional(lingo::toRect(vm, to).normalized()));
     }},
    {"gamePaused",
     "From the next frame on, TRUE holds the playhead, clips, timeouts, sounds but not music, and all sprites but "
     "those with `ignoresPause`. Afterwards the clock is as it was. A `go` ends it.",
     [](Vm& vm, Value) { return Value::boolean(gamePauseOf(vm).since.has_value()); },
     [](Vm& vm, Value, Value to) { gamePauseOf(vm).isWanted = lingo::isTrue(to); }},
});

constexpr auto stagingMethods = yielding<Builtin>({
    {"burst", "sprite, [loc]", "Has an emitter give off many particles at once, there or where it is.",
     [](Vm& vm, Arguments in) {
         const Channel channel = in[0].asInteger();
         burst(spritesOf(vm), channel, in[1].isVoid() ? spritesOf(vm).at(channel).state.pose.loc : toPointF(vm, in[1]));
         return Value();
     }},
});

constexpr auto stagingProperties = yielding<Property>({
    stagingPoint<&Staging::scrollRate>(
        "scrollRate", "Its share of the camera's motion across and down. At point(0, 0) it stays on the screen."),
    stagingFlag<&Staging::repeatsAcross>("repeatsAcross", "Whether it is drawn again and again to the left and right."),
    stagingFlag<&Staging::repeatsDown>("repeatsDown", "The same above and below."),
    stagingPoint<&Staging::jolt>("jolt", "Shifts a camera's view, but not its sprite."),
    stagingFlag<&Staging::ignoresPause>("ignoresPause",
                                        "Whether it gets frame events and the mouse while the game is paused."),
    stagingFlag<&Staging::isEmitting>("emitting", "Whether an emitter's particles flow."),
    {"gauge", "From 0 to 1, it shows a bar over the sprite. VOID shows none.",
     [](Vm& vm, Value self) { return stagingOf(vm, self).gauge ? Value::real(*stagingOf(vm, self).gauge) : Value(); },
     [](Vm& vm, Value self, Value to) {
         stagingToChange(vm, self).gauge = to.isVoid() ? std::nullopt : std::optional(toFloatWithin(vm, to, 0, 1));
     }},
});

} // namespace

void addGameBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Games", lingo::Type::Void, gameCommands, gameProperties});
    vocabulary.add(lingo::Topic{"A sprite in a world", types::sprite, stagingMethods, stagingProperties});
}

} // namespace footlight::runtime
