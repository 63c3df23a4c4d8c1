#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/bindings/Telling.h"
#include "model/runtime/bindings/Windows.h"
#include "model/runtime/play/Links.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/SceneBuilder.h"

namespace footlight::runtime {

namespace {

// Old scripts choose a path separator by asking these, and know only two answers.
constexpr std::string_view platformName = "Windows,32";

Value showAlert(Vm& vm, Arguments in)
{
    suspensionOf(vm).alertText = withLineEnds(toText(vm, in[0]), '\n');
    suspend(vm, Pause::Alert);
    return {};
}

Value goToNetPage(Vm& vm, Arguments in)
{
    openAddress(vm, toText(vm, in[0]));
    return {};
}

Value theStage(Vm&, Value)
{
    return Value::immediate(types::stage, 0);
}

Value stageRect(Vm& vm, Value)
{
    return lingo::fromRect(vm, Rect::at({}, stageMovieOf(vm).settings().stageSize));
}

Value nameOfMovie(Vm& vm, Value)
{
    return vm.string(liveMovieOf(vm).name());
}

Value runModeName(Vm& vm, Value)
{
    return vm.string(optionsOf(vm).isPreview ? "Author" : "Projector");
}

void setStageColor(Vm& vm, Value, Value to)
{
    movie::Settings settings = movieOf(vm).settings();
    settings.stageColor = lingo::toColor(vm, to);
    liveMovieOf(vm).setSettings(std::move(settings));
    sceneOf(vm).wipeTrails();
}

Value environmentList(Vm& vm, Value)
{
    lingo::PropList* list = vm.heap().propList();
    const std::pair<std::string_view, Value> entries[] = {
        {"shockMachine", Value::boolean(false)},
        {"platform", vm.string(platformName)},
        {"runMode", runModeName(vm, {})},
        {"colorDepth", Value::integer(32)},
        {"internetConnected", vm.symbol("offline")},
        {"productVersion", vm.string(lingo::directorVersion)},
    };
    for (const auto& [key, value] : entries)
        lingo::addEntry(vm, *list, vm.symbol(key), value);
    return Value::object(list);
}

Value freeMemory(Vm&, Value)
{
    return Value::integer(static_cast<int>(lingo::maxHeapBytes));
}

constexpr Property noPath(std::string_view name)
{
    return {name, "Empty. Every path leads into the movie's data folder.", [](Vm& vm, Value) { return vm.string({}); }};
}

constexpr lingo::HostType stageType{
    .type = types::stage,
    .ilk = "window",
    .print = [](Vm&, Value) { return std::string("(the stage)"); },
};

constexpr Builtin systemCommands[] = {
    {"alert", "message", "Shows a message, and waits until it is dismissed.", showAlert},
    {"gotoNetPage", "address, [target]",
     "Opens an http, https or mailto address in a new window, only in answer to a click. The desktop asks first.",
     goToNetPage},

};

constexpr Property systemProperties[] = {
    {"stage", "The stage.", theStage},

    fixedProperty<"stageLeft", "0">(),
    fixedProperty<"stageTop", "0">(),
    {"stageRight", "The stage's width.",
     [](Vm& vm, Value) { return Value::integer(stageMovieOf(vm).settings().stageSize.width); }},
    {"stageBottom", "The stage's height.",
     [](Vm& vm, Value) { return Value::integer(stageMovieOf(vm).settings().stageSize.height); }},
    {"stageColor", "The stage's color as a palette index.",
     [](Vm& vm, Value) {
         return Value::integer(movieOf(vm).settings().stageColor.nearestPaletteIndex(vm.environment().palette()));
     },
     setStageColor},
    {"desktopRectList", "A list of the stage's rect.",
     [](Vm& vm, Value) { return listOf(vm, std::array{stageRect(vm, {})}); }},
    {"movieName", "The movie's name.", nameOfMovie},
    {"movie", "The same.", nameOfMovie},
    {"name", "The same, as `_movie.name`.", nameOfMovie},
    noPath("moviePath"),
    noPath("pathName"),
    noPath("path"),
    noPath("applicationPath"),
    fixedProperty<"applicationName", "\"Footlight\"">(),
    fixedProperty<"productName", "\"Footlight\"">(),
    {"runMode", "\"Author\" in the editor, and otherwise \"Projector\".", runModeName},
    {"platform", "\"Windows,32\" everywhere, so that a movie behaves the same everywhere.",
     [](Vm& vm, Value) { return vm.string(platformName); }},
    fixedProperty<"machineType", "256", ", which means the same.">(),
    {"productVersion", "\"10.1\", the Director whose Lingo this follows.",
     [](Vm& vm, Value) { return vm.string(lingo::directorVersion); }},
    {"environment", "Several of these in one property list.", environmentList},
    {"environmentPropList", "The same.", environmentList},
    {"colorDepth", "32. Setting it has nothing to change.", [](Vm&, Value) { return Value::integer(32); },
     [](Vm&, Value, Value) {}},
    {"freeBytes", "The memory that scripts may use.", freeMemory},
    {"freeBlock", "The same.", freeMemory},
    {"memorySize", "The same.", freeMemory},
    fixedProperty<"commandLine", "EMPTY">(),
    storedProperty<"movieAboutInfo", "EMPTY">("A note about the movie."),
    storedProperty<"movieCopyrightInfo", "EMPTY">("Its copyright notice."),
    storedProperty<"perFrameHook", "0">(
        "A factory's object whose `mAtFrame frame, subFrame` runs before each frame is drawn."),
    storedProperty<"alertHook", "0">("An object whose `alertHook me, title, message` hears of script "
                                     "errors. If that returns TRUE, the movie goes on."),
};

constexpr Property stageProperties[] = {
    {"rect", "From 0, 0 to its size.", stageRect},
    {"drawRect", "The same.", stageRect},
    {"sourceRect", "The same.", stageRect},
    {"bgColor", "Its color.", [](Vm& vm, Value) { return vm.heap().color(stageMovieOf(vm).settings().stageColor); },
     [](Vm& vm, Value self, Value to) {
         const InMovie onStage(vm, 0);
         setStageColor(vm, self, to);
     }},
    {"name", "\"stage\".", [](Vm& vm, Value) { return vm.string("stage"); }},
    {"movie", "Its movie's `_movie`.", movieOfWindow},
    {"fileName", "Its movie's name.",
     [](Vm& vm, Value self) {
         const InMovie onStage(vm, 0);
         return nameOfMovie(vm, self);
     }},
    fixedProperty<"sizeState", "#normal">(),
    fixedProperty<"windowBehind", "VOID">(),
    fixedProperty<"windowInFront", "VOID">(),
};

} // namespace

void addSystemBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(stageType);
    vocabulary.add(lingo::Topic{"The movie and the system", lingo::Type::Void, systemCommands, systemProperties});
    vocabulary.add(lingo::Topic{"The stage", types::stage, {}, stageProperties});
    addWindowBindings(vocabulary);
}

} // namespace footlight::runtime
