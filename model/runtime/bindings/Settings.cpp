// Settings that tune Director's memory, drawing, window or browser, and that change nothing which a movie computes.
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/bindings/Windows.h"

namespace footlight::runtime {

namespace {

constexpr Property playerSettings[] = {
    storedProperty<"allowCustomCaching", "TRUE">(),
    storedProperty<"allowGraphicMenu", "TRUE">(),
    storedProperty<"allowSaveLocal", "TRUE">(),
    storedProperty<"allowTransportControl", "TRUE">(),
    storedProperty<"allowVolumeControl", "TRUE">(),
    storedProperty<"allowZooming", "TRUE">(),
    storedProperty<"buttonStyle", "0">(),
    storedProperty<"centerStage", "TRUE">(),
    storedProperty<"checkBoxType", "0">(),
    storedProperty<"cpuHogTicks", "20">(),
    storedProperty<"debugPlaybackEnabled", "FALSE">(),
    storedProperty<"digitalVideoTimeScale", "60">(),
    storedProperty<"disableImagingTransformation", "FALSE">(),
    storedProperty<"dockingEnabled", "FALSE">(),
    storedProperty<"editShortcutsEnabled", "FALSE">(),
    storedProperty<"emulateMultiButtonMouse", "FALSE">(),
    storedProperty<"enableFlashLingo", "FALSE">(),
    storedProperty<"exitLock", "FALSE">(),
    storedProperty<"fixStageSize", "FALSE">(),
    storedProperty<"fullColorPermit", "TRUE">(),
    storedProperty<"idleHandlerPeriod", "1">(),
    storedProperty<"idleLoadMode", "0">(),
    storedProperty<"idleLoadPeriod", "0">(),
    storedProperty<"idleLoadTag", "0">(),
    storedProperty<"idleReadChunkSize", "32768">(),
    storedProperty<"imageDirect", "TRUE">(),
    storedProperty<"inlineImeEnabled", "TRUE">(),
    storedProperty<"movieImageCompression", "#standard">(),
    storedProperty<"movieImageQuality", "80">(),
    storedProperty<"netThrottleTicks", "15">(),
    storedProperty<"paletteMapping", "FALSE">(),
    storedProperty<"preLoadEventAbort", "FALSE">(),
    storedProperty<"preLoadRAM", "0">(),
    storedProperty<"romanLingo", "TRUE">(),
    storedProperty<"safePlayer", "FALSE">(),
    storedProperty<"scriptExecutionStyle", "10">(),
    storedProperty<"searchCurrentFolder", "TRUE">(),
    storedProperty<"searchPath", "[]">(),
    storedProperty<"searchPaths", "[]">(),
    storedProperty<"soundDevice", "\"MacroMix\"">(),
    storedProperty<"soundKeepDevice", "TRUE">(),
    storedProperty<"soundMixMedia", "TRUE">(),
    storedProperty<"switchColorDepth", "FALSE">(),
    storedProperty<"trace", "FALSE">(),
    storedProperty<"traceLoad", "0">(),
    storedProperty<"traceLogFile", "EMPTY">(),
    storedProperty<"traceScript", "FALSE">(),
    storedProperty<"useFastQuads", "FALSE">(),
};

constexpr Property stageSettings[] = {
    storedProperty<"appearanceOptions", usualAppearance>(),
    storedProperty<"dockingEnabled", "FALSE">(),
    storedProperty<"modal", "FALSE">(),
    storedProperty<"resizable", "TRUE">(),
    storedProperty<"title", "EMPTY">(),
    storedProperty<"titlebarOptions", usualTitleBar>(),
    storedProperty<"titleVisible", "TRUE">(),
    storedProperty<"type", "#document">(),
    storedProperty<"visible", "TRUE">(),
    storedProperty<"windowType", "-1">(),
};

constexpr Property castSettings[] = {
    storedProperty<"preLoadMode", "0">(),
    storedProperty<"selection", "[]">(),
};

constexpr Property memberSettings[] = {
    storedProperty<"antiAliasThreshold", "14">(),
    storedProperty<"directToStage", "FALSE">(),
    storedProperty<"dither", "FALSE">(),
    storedProperty<"imageCompression", "#movieSetting">(),
    storedProperty<"imageQuality", "80">(),
    storedProperty<"kerning", "TRUE">(),
    storedProperty<"kerningThreshold", "14">(),
    storedProperty<"preLoad", "FALSE">(),
    storedProperty<"purgePriority", "3">(),
    storedProperty<"trimWhiteSpace", "FALSE">(),
    storedProperty<"useHypertextStyles", "TRUE">(),
};

constexpr auto spriteSettings = yielding<Property>({
    storedProperty<"scoreColor", "0">(),
    storedProperty<"tweened", "TRUE">(),
});

} // namespace

void addSettings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Settings that have no effect", lingo::Type::Void, {}, playerSettings});
    vocabulary.add(lingo::Topic{"The stage", types::stage, {}, stageSettings});
    vocabulary.add(lingo::Topic{"A cast", types::castLib, {}, castSettings});
    vocabulary.add(lingo::Topic{"A member", types::member, {}, memberSettings});
    vocabulary.add(lingo::Topic{"A sprite", types::sprite, {}, spriteSettings});
}

} // namespace footlight::runtime
