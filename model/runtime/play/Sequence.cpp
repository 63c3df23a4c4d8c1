#include "model/runtime/play/Sequence.h"

#include "model/lingo/builtins/Factories.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/FrameEffects.h"
#include "model/runtime/play/GameCycle.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Relay.h"
#include "model/runtime/play/SavedGame.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Sleepers.h"
#include "model/runtime/play/StoredProperties.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {

namespace {

using Context = Sequence::Context;
using Progress = Sequence::Progress;
using Step = Sequence::Step;

/// Sends an event to the behaviors of each of the context's channels in turn.
Progress sendToChannels(lingo::Vm& vm, Context& context, lingo::Symbol event)
{
    while (context.nextChannel < context.channels.size()) {
        const Channel channel = context.channels[context.nextChannel++];
        if (spriteHandles(vm, channel, {&event, 1}, false)) {
            vm.start<Dispatch>(vm, event, Route::toBehaviors(channel));
            return Progress::Again;
        }
    }
    context.nextChannel = 0;
    return Progress::Next;
}

Progress findLeaving(lingo::Vm& vm, Context& context)
{
    context.channels = spritesOf(vm).leaving(context.target);
    return Progress::Next;
}

Progress endSprites(lingo::Vm& vm, Context& context)
{
    if (sendToChannels(vm, context, eventsOf(vm).endSprite) == Progress::Again)
        return Progress::Again;
    for (const Channel channel : context.channels)
        spritesOf(vm).endSpan(channel);
    return Progress::Next;
}

Progress loadFrame(lingo::Vm& vm, Context& context)
{
    context.channels = timelineOf(vm).arriveAt(context.target);
    return Progress::Next;
}

/// Every instance exists before the first handler runs, so that they can message one another.
Progress makeBehaviors(lingo::Vm& vm, Context& context)
{
    if (!context.channels.empty())
        noteSceneChanged(vm);
    for (const Channel channel : context.channels)
        makeInstances(vm, channel);
    return Progress::Next;
}

Progress findLeavingParts(lingo::Vm& vm, Context& context)
{
    context.channels = leaveClipFrames(vm);
    return Progress::Next;
}

Progress loadParts(lingo::Vm& vm, Context& context)
{
    context.channels = enterClipFrames(vm);
    return Progress::Next;
}

/// The sprite's own behaviors hear of it, and so do those of its parts.
Progress announceEndings(lingo::Vm& vm, Context&)
{
    const lingo::Symbol event = eventsOf(vm).animationEnded;
    if (!scriptsOf(vm).anyHandles(event))
        return Progress::Next;
    std::vector<Dispatch> messages;
    for (const Channel channel : endingAnimations(vm)) {
        const movie::Marker* marker = spritesOf(vm).momentOf(channel).marker;
        const lingo::Value name[] = {vm.string(marker ? marker->name : "")};
        messages.emplace_back(vm, event, Route::toBehaviors(channel), name);
        for (const Channel part : spritesOf(vm).at(channel).parts)
            messages.emplace_back(vm, event, Route::toBehaviors(part), name);
    }
    vm.start<SendAll>(std::move(messages));
    return Progress::Next;
}

Progress runConstructors(lingo::Vm& vm, Context& context)
{
    return sendToChannels(vm, context, lingo::names::create);
}

Progress beginSprites(lingo::Vm& vm, Context& context)
{
    return sendToChannels(vm, context, eventsOf(vm).beginSprite);
}

Progress wakeSleepers(lingo::Vm& vm, Context&)
{
    sleepersOf(vm).startWaking(vm);
    return Progress::Next;
}

/// A frame that a waking handler has gone to has only just begun.
Progress endIfElsewhere(lingo::Vm& vm, Context& context)
{
    return timelineOf(vm).frame() == context.target ? Progress::Next : Progress::Done;
}

template <void (*Work)(lingo::Vm&)>
Progress perform(lingo::Vm& vm, Context&)
{
    Work(vm);
    return Progress::Next;
}

template <lingo::Symbol Events::* Event>
Progress sendToBehaviors(lingo::Vm& vm, Context&)
{
    vm.start<Dispatch>(vm, eventsOf(vm).*Event, Route::toEveryBehavior());
    return Progress::Next;
}

template <lingo::Symbol Events::* Event>
Progress broadcastEvent(lingo::Vm& vm, Context&)
{
    if (scriptsOf(vm).anyHandles(eventsOf(vm).*Event) || scriptsOf(vm).anyHandles(eventsOf(vm).loose))
        vm.start<Dispatch>(vm, eventsOf(vm).*Event, Route::everywhere(true));
    return Progress::Next;
}

template <lingo::Symbol Events::* Event>
Progress sendToMovie(lingo::Vm& vm, Context&)
{
    if (vm.movieHandler(eventsOf(vm).*Event))
        vm.start<Dispatch>(vm, eventsOf(vm).*Event, Route::toMovie());
    return Progress::Next;
}

template <lingo::Symbol Events::* Event>
Progress relayEvent(lingo::Vm& vm, Context&)
{
    startTimeoutRelay(vm, eventsOf(vm).*Event);
    return Progress::Next;
}

Progress showFrame(lingo::Vm& vm, Context&)
{
    startShowingFrame(vm);
    timelineOf(vm).setJumped(false);
    return Progress::Next;
}

/// The handlers that an update reaches count their polls afresh. A loop around `updateStage` must not, or it would
/// never see the clock move or the mouse change.
Progress rememberPolls(lingo::Vm& vm, Context& context)
{
    context.polls = pollsOf(vm);
    return Progress::Next;
}

Progress showUpdate(lingo::Vm& vm, Context& context)
{
    pollsOf(vm) = context.polls;
    drawStage(vm);
    suspend(vm, Pause::StageUpdated);
    return Progress::Next;
}

Progress callFrameHook(lingo::Vm& vm, Context& context)
{
    const lingo::Value* hook = settingsOf(vm).find(lingo::Value::system(), vm.symbols().intern("perFrameHook"));
    if (const lingo::Method method = hook && hook->isInstance()
                                         ? lingo::findFactoryMethod(vm, *hook->asInstance(), "mAtFrame")
                                         : lingo::Method{}) {
        pollsOf(vm) = {};
        vm.call(method, std::array{lingo::Value::integer(context.target), lingo::Value::integer(0)}, *hook);
    }
    return Progress::Next;
}

Progress forgetJump(lingo::Vm& vm, Context&)
{
    timelineOf(vm).setJumped(false);
    return Progress::Next;
}

/// A `go` in `startMovie` or `stepFrame` has entered another frame already.
Progress endIfJumped(lingo::Vm& vm, Context&)
{
    return timelineOf(vm).hasJumped() ? Progress::Done : Progress::Next;
}

/// A `go` inside two of these handlers moves the playhead, but starts no third.
Progress endIfNested(lingo::Vm& vm, Context&)
{
    constexpr int deepest = 2;
    const int depth = runningCount(vm, eventsOf(vm).stepMovie) + runningCount(vm, eventsOf(vm).enterFrame);
    return depth >= deepest ? Progress::Done : Progress::Next;
}

template <std::size_t... Sizes>
constexpr auto inTurn(const std::array<Step, Sizes>&... lists)
{
    std::array<Step, (Sizes + ...)> all{};
    auto next = all.begin();
    ((next = std::ranges::copy(lists, next).out), ...);
    return all;
}

constexpr auto arriving = std::to_array<Step>({{loadFrame}});
constexpr auto upToActors = std::to_array<Step>({
    {makeBehaviors},
    {runConstructors},
    {beginSprites},
    {findLeavingParts},
    {endSprites},
    {loadParts},
    {runConstructors},
    {beginSprites},
    {perform<startRestoringSprites>},
    {perform<moveWorld>},
});
/// An actor may `go`, except before the movie has started.
constexpr auto firstActors = std::to_array<Step>({{perform<startActors>}});
constexpr auto actors = std::to_array<Step>({{forgetJump}, {perform<startActors>, true}, {endIfJumped}});
constexpr auto upToDrawing = std::to_array<Step>({
    {callFrameHook},
    {broadcastEvent<&Events::prepareFrame>},
    {relayEvent<&Events::prepareFrame>},
    {showFrame},
});
constexpr auto afterDrawing = std::to_array<Step>({
    {endIfJumped},
    {endIfNested},
    {sendToMovie<&Events::stepMovie>, true},
    {broadcastEvent<&Events::enterFrame>, true},
});
constexpr auto leaving = std::to_array<Step>({{findLeaving}, {endSprites}});

/// To the movie scripts, and to the targets of timeouts.
template <lingo::Symbol Events::* Event, bool AllowsJumps = false>
constexpr auto movieEvent = std::to_array<Step>({{sendToMovie<Event>, AllowsJumps}, {relayEvent<Event>, AllowsJumps}});

/// `prepareMovie` finds the sprites in their places, but not yet their behaviors.
constexpr auto startSteps = inTurn(arriving, movieEvent<&Events::prepareMovie>, upToActors, firstActors, upToDrawing,
                                   movieEvent<&Events::startMovie, true>, afterDrawing);
constexpr auto enterSteps = inTurn(leaving, arriving, upToActors, actors, upToDrawing, afterDrawing);
constexpr auto stopSteps
    = inTurn(leaving, std::to_array<Step>({{findLeavingParts}, {endSprites}}), movieEvent<&Events::stopMovie>);

constexpr Step pausedSteps[] = {
    {wakeSleepers, true},
    {endIfElsewhere},
    {sendToBehaviors<&Events::exitFrame>, true},
    {sendToBehaviors<&Events::prepareFrame>},
};

constexpr Step exitSteps[] = {
    {perform<startAnnouncingContacts>, true},
    {endIfElsewhere},
    {wakeSleepers, true},
    {endIfElsewhere},
    {announceEndings, true},
    {endIfElsewhere},
    {broadcastEvent<&Events::exitFrame>, true},
    {relayEvent<&Events::exitFrame>, true},
};

constexpr Step updateSteps[] = {
    {rememberPolls},
    {perform<startActors>},
    {broadcastEvent<&Events::prepareFrame>},
    {showUpdate},
};

} // namespace

Sequence::Sequence(std::span<const Step> steps, Frame target)
    : m_steps(steps)
    , m_context{target}
{
}

void Sequence::addTo(lingo::StateHash& hash) const
{
    hash.add(m_steps.size(), m_running, m_next, m_context.target, m_context.channels, m_context.nextChannel,
             m_context.polls);
}

void Sequence::resume(lingo::Vm& vm, lingo::Value)
{
    if (m_next == m_steps.size())
        return vm.finish();
    m_running = m_next;
    const Progress progress = m_steps[m_running].run(vm, m_context);
    if (progress != Progress::Again)
        m_next = progress == Progress::Done ? m_steps.size() : m_next + 1;
}

void startMovieAt(lingo::Vm& vm, Frame frame)
{
    timelineOf(vm).setFrame(frame);
    variablesOf(vm).start(vm);
    vm.start<Sequence>(startSteps, frame);
}

void startEntering(lingo::Vm& vm, Frame frame)
{
    vm.start<Sequence>(enterSteps, frame);
}

void startExitFrame(lingo::Vm& vm)
{
    vm.start<Sequence>(exitSteps, timelineOf(vm).frame());
}

void startPausedFrame(lingo::Vm& vm)
{
    vm.start<Sequence>(pausedSteps, timelineOf(vm).frame());
}

void startStageUpdate(lingo::Vm& vm)
{
    if (Dispatch* message = currentDispatch(vm))
        message->noteStageUpdate();
    vm.start<Sequence>(updateSteps, timelineOf(vm).frame());
}

void startStopping(lingo::Vm& vm)
{
    constexpr Frame noFrame = -1;
    vm.start<Sequence>(stopSteps, noFrame);
}

} // namespace footlight::runtime
