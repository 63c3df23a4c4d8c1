#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/FileNames.h"
#include "model/runtime/bindings/Ticks.h"
#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/Jumps.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Relay.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/play/Sequence.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {

namespace {

/// The marker so many on from the last one at or before `from`; the nearest if there is none that far.
Frame markerFrom(const movie::Score& score, Frame from, int steps)
{
    const std::vector<movie::Marker>& markers = score.markers();
    if (markers.empty())
        return 1;
    const std::ptrdiff_t here
        = std::ranges::upper_bound(markers, from, {}, &movie::Marker::frame) - markers.begin() - 1;
    return markers[std::clamp<std::ptrdiff_t>(here + steps, 0, std::ssize(markers) - 1)].frame;
}

/// A frame behavior in a clip goes by that clip's playhead, and all else by the movie's.
const movie::Score& scoreHere(Vm& vm)
{
    return clipOfFrameBehavior(vm) > 0 ? spritesOf(vm).scoreOf(currentPart(vm)) : timelineOf(vm).score();
}

Frame frameHere(Vm& vm)
{
    return clipOfFrameBehavior(vm) > 0 ? spritesOf(vm).at(currentPart(vm)).home.loadedFrame : timelineOf(vm).frame();
}

Value frameOfMarker(Vm& vm, Arguments in)
{
    if (!in[0].isString() && !in[0].isSymbol())
        return Value::integer(markerFrom(scoreHere(vm), frameHere(vm), lingo::toInteger(vm, in[0])));
    const movie::Marker* marker = scoreHere(vm).markerNamed(toText(vm, in[0]));
    return Value::integer(marker ? marker->frame : 0);
}

/// None, after a warning, for a marker that does not exist.
std::optional<Frame> frameNamedBy(Vm& vm, const movie::Score& score, Frame present, Value where)
{
    if (!where.isString() && !where.isSymbol()) {
        // A movie may have been started beyond its last frame, and can stay there.
        const Frame reached = &score == &movieOf(vm).score() ? present : 1;
        return toIntegerWithin(vm, where, 1, std::max(score.lastFrame(), reached));
    }
    const std::string name = toText(vm, where);
    constexpr std::string_view relatives[] = {"previous", "loop", "next"};
    for (int steps = -1; steps <= 1; ++steps) {
        if (equalFolded(name, relatives[steps + 1]) && (where.isSymbol() || !score.markerNamed(name)))
            return markerFrom(score, present, steps);
    }
    if (const movie::Marker* marker = score.markerNamed(name))
        return marker->frame;
    if (const std::optional<Value> number = lingo::parseNumber(name))
        return frameNamedBy(vm, score, present, *number);
    lingo::Suggestion suggestion(name);
    for (const movie::Marker& marker : score.markers())
        suggestion.consider(marker.name);
    warn(vm, translated("There is no marker named %1.%2", lingo::inQuotes(name), suggestion.sentence()));
    return std::nullopt;
}

/// False unless the place is in a clip that the running behavior is in.
bool goWithinClip(Vm& vm, Value where)
{
    const Channel owner = spritesOf(vm).at(currentPart(vm)).home.owner;
    if (owner == 0)
        return false;
    const bool isName = where.isString() || where.isSymbol();
    Channel player = isName ? playerOfAnimation(vm, owner, toText(vm, where)) : 0;
    if (player == 0 && !where.isString())
        player = clipOfFrameBehavior(vm);
    const movie::Clip* clip = spritesOf(vm).clipOf(player);
    if (const std::optional<Frame> frame = clip ? frameNamedBy(vm, clip->score, frameHere(vm), where) : std::nullopt)
        spritesOf(vm).playFrom(player, *frame);
    return clip != nullptr;
}

template <void (*Start)(Vm&, Destination)>
Value navigate(Vm& vm, Arguments in)
{
    if ((in[1].isVoid() && goWithinClip(vm, in[0])) || !mayJump(vm))
        return {};
    // Holding on a frame is by far the commonest jump, and needs no look at the score.
    if (in.size() == 1 && in[0] == Value::integer(timelineOf(vm).frame())) {
        Start(vm, {.frame = timelineOf(vm).frame()});
        return {};
    }
    Destination destination;
    if (!in[1].isVoid()) {
        destination.movieName = fileStem(toText(vm, in[1]));
        Result<movie::Movie> opened = hostOf(vm).openMovie(destination.movieName);
        if (!opened) {
            warn(vm, translated("The movie %1 cannot be opened: %2", lingo::inQuotes(destination.movieName),
                                opened.error().message));
            return {};
        }
        // A preview comes back to the editor's version, whose ids are the ones that edits and breakpoints go by.
        if (optionsOf(vm).isPreview && equalFolded(destination.movieName, liveMovieOf(vm).homeName()))
            destination = {liveMovieOf(vm).home(), liveMovieOf(vm).homeName()};
        else
            destination.movie = *std::move(opened);
    }
    const std::optional<Frame> frame = frameNamedBy(
        vm, destination.movie ? destination.movie->score() : movieOf(vm).score(), timelineOf(vm).frame(), in[0]);
    destination.frame = frame.value_or(1);
    if (frame || destination.movie)
        Start(vm, std::move(destination));
    return {};
}

template <int Steps>
Value goToNeighbor(Vm& vm, Arguments)
{
    const Value frame = Value::integer(markerFrom(scoreHere(vm), frameHere(vm), Steps));
    return navigate<startGo>(vm, std::span(&frame, 1));
}

Value returnFromPlay(Vm& vm, Arguments)
{
    if (mayJump(vm) && !finishPlay(vm))
        warn(vm, translated("“play done” has no “play” to return to."));
    return {};
}

Value updateStageNow(Vm& vm, Arguments)
{
    if (mayJump(vm) && !isSteppingActors(vm))
        startStageUpdate(vm);
    return {};
}

Value endMovie(Vm& vm, Arguments)
{
    suspend(vm, Pause::Stopped);
    return {};
}

template <bool Paused>
Value setPlayheadPaused(Vm& vm, Arguments)
{
    timelineOf(vm).setPaused(Paused);
    return {};
}

Value puppetTempo(Vm& vm, Arguments in)
{
    timelineOf(vm).setPuppetTempo(toIntegerWithin(vm, in[0], 0, movie::maxTempo));
    return {};
}

Value puppetTransition(Vm& vm, Arguments in)
{
    if (!in[0].isNumber()) {
        timelineOf(vm).setTransition(toContent<movie::Transition>(vm, in[0], "a transition"));
        return {};
    }
    constexpr int quarterSecond = 250;
    const auto given = [&](std::size_t index, int least, int most) {
        return toIntegerWithin(vm, index < in.size() ? in[index] : Value(), least, most);
    };
    std::optional<movie::Transition> next;
    if (const int type = given(0, 0, movie::transitionTypeCount); type > 0)
        next = {type, quarterSecond * given(1, 1, movie::maxTransitionDuration / quarterSecond),
                given(2, 1, movie::maxChunkSize), given(3, 0, 1) == 1};
    timelineOf(vm).setTransition(next);
    return {};
}

/// The number of the member in an effects channel at the playhead, or 0.
template <Channel Which>
Value memberOfFrame(Vm& vm, Value)
{
    const movie::Span* span = timelineOf(vm).score().spanAt(Which, timelineOf(vm).frame());
    return Value::integer(span ? numberOfSlot(movieOf(vm).slotOf(span->memberAt(span->start)).value_or(Slot{})) : 0);
}

Value delayPlayhead(Vm& vm, Arguments in)
{
    timelineOf(vm).holdUntil(hostOf(vm).now() + ticksAsTime(lingo::toInteger(vm, in[0])));
    return {};
}

Value labelOfFrame(Vm& vm, Value)
{
    const std::vector<movie::Marker>& markers = timelineOf(vm).score().markers();
    const auto found = std::ranges::find(markers, timelineOf(vm).frame(), &movie::Marker::frame);
    return found == markers.end() ? Value::integer(0) : vm.string(found->name);
}

Value markersAsLines(Vm& vm, Value)
{
    std::string lines;
    for (const movie::Marker& marker : timelineOf(vm).score().markers())
        lines += marker.name + '\r';
    return vm.string(lines);
}

Value markersByFrame(Vm& vm, Value)
{
    lingo::PropList* list = vm.heap().propList();
    for (const movie::Marker& marker : timelineOf(vm).score().markers())
        lingo::addEntry(vm, *list, Value::integer(marker.frame), vm.string(marker.name));
    return Value::object(list);
}

Value scriptOfFrame(Vm& vm, Value)
{
    return firstBehaviorNumber(movieOf(vm), timelineOf(vm).score().spanAt(scriptChannel, timelineOf(vm).frame()));
}

constexpr Builtin navigationCommands[] = {
    {"go", "frame, [movie]",
     "Moves the playhead at once to a frame, a marker, or #loop, #next or #previous, perhaps in a movie beside this "
     "one.",
     navigate<startGo>},
    {"goLoop", "", "The same as `go loop`: to the latest marker.", goToNeighbor<0>},
    {"goNext", "", "The same as `go next`.", goToNeighbor<1>},
    {"goPrevious", "", "The same as `go previous`.", goToNeighbor<-1>},
    {"play", "frame, [movie]", "Like `go`, but the handler waits until `play done`.", navigate<startPlay>},
    {"playDone", "", "The same as `play done`: returns to the latest `play`.", returnFromPlay},
    {"marker", "steps", "The frame of a marker: by name, or counted from the latest one at or before the playhead.",
     frameOfMarker},
    {"label", "name", "The frame of a marker, or 0.", frameOfMarker},
    {"updateStage", "",
     "Sends stepFrame and prepareFrame, starts waiting sounds and draws, without moving the playhead.", updateStageNow},
    {"puppetTempo", "framesPerSecond", "Changes the tempo until the score's next rate. 0 restores the score's.",
     puppetTempo},
    {"puppetTransition", "typeOrMember, [quarterSeconds], [chunkSize], [changeArea]",
     "Sets the transition into the next frame that is drawn.", puppetTransition},
    {"delay", "ticks", "Holds the playhead for a time.", delayPlayhead},
    {"pause", "", "Holds the playhead until `continue` or `go`. Clicks and keys still arrive.",
     setPlayheadPaused<true>},
    {"continue", "", "Ends a `pause`.", setPlayheadPaused<false>},
    {"halt", "", "Stops the movie.", endMovie},
    {"quit", "", "Stops the movie.", endMovie},
};

constexpr Property navigationProperties[] = {
    {"frame", "The playhead's frame. In a clip's frame behavior, that of the clip.",
     [](Vm& vm, Value) { return Value::integer(frameHere(vm)); }},
    {"lastFrame", "The score's last frame.", [](Vm& vm, Value) { return Value::integer(timelineOf(vm).lastFrame()); }},
    {"frameLabel", "The marker on this very frame, or 0.", labelOfFrame},
    {"frameScript", "The number of this frame's behavior, or 0.", scriptOfFrame},
    {"frameSound1", "The number of the sound in the score's first sound channel, or 0.", memberOfFrame<sound1Channel>},
    {"frameSound2", "The same for the second.", memberOfFrame<sound2Channel>},
    {"frameTransition", "The number of this frame's transition, or 0.", memberOfFrame<transitionChannel>},
    {"frameTempo", "Frames a second.", [](Vm& vm, Value) { return Value::integer(timelineOf(vm).tempo()); }},
    {"labelList", "Every marker's name, one a line.", markersAsLines},
    {"markerList", "Markers' names by frame.", markersByFrame},
    {"pauseState", "Whether `pause` is holding the playhead.",
     [](Vm& vm, Value) { return Value::boolean(timelineOf(vm).isPaused()); }},
    {"updateLock", "While TRUE, the stage is not redrawn.",
     [](Vm& vm, Value) { return Value::boolean(sceneOf(vm).isLocked()); },
     [](Vm& vm, Value, Value to) { sceneOf(vm).setLocked(lingo::isTrue(to)); }},
};

} // namespace

void addNavigationBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"The playhead", lingo::Type::Void, navigationCommands, navigationProperties});
}

} // namespace footlight::runtime
