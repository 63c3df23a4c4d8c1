// What a movie asks before it uses video or other parts of the computer, so that it can do without them.
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"

namespace footlight::runtime {

namespace {

constexpr auto capabilityFunctions = yielding<Builtin>({
    fixedFunction<"quickTimeVersion", "", "0.0", ": there is no QuickTime.">(),

    fixedFunction<"idleLoadDone", "[tag]", "TRUE", ": every member is in memory already.">(),
    fixedFunction<"ramNeeded", "[firstFrame, lastFrame]", "0", ", likewise.">(),
    fixedFunction<"cancelIdleLoad", "[tag]", "VOID", ": there is no loading to cancel.">(),
    fixedFunction<"finishIdleLoad", "[tag]", "VOID", ": there is no loading to finish.">(),
});

constexpr Property capabilityProperties[] = {
    fixedProperty<"quickTimePresent", "FALSE">(),
    fixedProperty<"videoForWindowsPresent", "FALSE">(),
    fixedProperty<"colorQD", "TRUE", ": the screen has colors.">(),
    fixedProperty<"number of menus", "0">(),
    fixedProperty<"soundDeviceList", "[\"MacroMix\"]", ", Director's name for a player's own mixer.">(),
    fixedProperty<"mediaXtraList", "[]">(),
    fixedProperty<"toolXtraList", "[]">(),
    fixedProperty<"transitionXtraList", "[]">(),
    fixedProperty<"scriptingXtraList", "[\"fileio\"]">(),
    fixedProperty<"userName", "EMPTY", ": a movie learns nothing about who plays it.">(),
    fixedProperty<"organizationName", "EMPTY">(),
    fixedProperty<"serialNumber", "EMPTY">(),
    fixedProperty<"movieFileVersion", "\"1000\"", ", which means Director MX 2004.">(),
    fixedProperty<"movieFileFreeSize", "0">(),
    fixedProperty<"updateMovieEnabled", "FALSE", ": what scripts change is never saved.">(),
    fixedProperty<"framePalette", "0", ": the score has no palette channel.">(),
};

} // namespace

void addCapabilityBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"What the player has", lingo::Type::Void, capabilityFunctions, capabilityProperties});
}

} // namespace footlight::runtime
