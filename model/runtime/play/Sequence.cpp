#include "model/runtime/play/Sequence.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/FrameEffects.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/Relay.h"

namespace footlight::runtime {

namespace {

using Context = Sequence::Context;
using Progress = Sequence::Progress;
using Step = Sequence::Step;

/// Sends an event to the behaviors of each of the context's channels in turn.
Progress sendToChannels(World& world, Context& context, lingo::Symbol event)
{
    while (context.nextChannel < context.channels.size()) {
        const Channel channel = context.channels[context.nextChannel++];
        if (spriteHandles(world, channel, {&event, 1}, false)) {
            world.vm.start<Dispatch>(world, event, Route::toBehaviors(channel));
            return Progress::Again;
        }
    }
    context.nextChannel = 0;
    return Progress::Next;
}

Progress findLeaving(World& world, Context& context)
{
    context.channels = world.sprites.leaving(context.target);
    return Progress::Next;
}

Progress endSprites(World& world, Context& context)
{
    if (sendToChannels(world, context, world.events.endSprite) == Progress::Again)
        return Progress::Again;
    for (const Channel channel : context.channels)
        world.sprites.endSpan(channel);
    return Progress::Next;
}

/// Every instance exists before the first handler runs, so that they can message one another.
Progress loadFrame(World& world, Context& context)
{
    arriveAt(world, context.target);
    context.channels = world.sprites.load(context.target);
    for (const Channel channel : context.channels)
        makeInstances(world, channel);
    return Progress::Next;
}

Progress runConstructors(World& world, Context& context)
{
    return sendToChannels(world, context, lingo::names::create);
}

Progress beginSprites(World& world, Context& context)
{
    return sendToChannels(world, context, world.events.beginSprite);
}

Progress stepActors(World& world, Context&)
{
    startActors(world);
    return Progress::Next;
}

template <lingo::Symbol Events::* Event>
Progress broadcastEvent(World& world, Context&)
{
    if (world.scripts.anyHandles(world.events.*Event) || world.scripts.anyHandles(world.events.loose))
        world.vm.start<Dispatch>(world, world.events.*Event, Route::everywhere(true));
    return Progress::Next;
}

template <lingo::Symbol Events::* Event>
Progress sendToMovie(World& world, Context&)
{
    if (world.vm.movieHandler(world.events.*Event))
        world.vm.start<Dispatch>(world, world.events.*Event, Route::toMovie());
    return Progress::Next;
}

template <lingo::Symbol Events::* Event>
Progress relayEvent(World& world, Context&)
{
    startTimeoutRelay(world, world.events.*Event);
    return Progress::Next;
}

Progress showFrame(World& world, Context&)
{
    startShowingFrame(world);
    world.playhead.hasJumped = false;
    return Progress::Next;
}

/// The handlers that an update reaches count their polls afresh. A loop around `updateStage` must not, or it would
/// never see the clock move or the mouse change.
Progress rememberPolls(World& world, Context& context)
{
    context.polled = world.polled;
    return Progress::Next;
}

Progress showUpdate(World& world, Context& context)
{
    world.polled = context.polled;
    world.draw();
    world.pause(Pause::StageUpdated);
    return Progress::Next;
}

/// A `go` in an earlier step has entered another frame already.
Progress enterFrameUnlessJumped(World& world, Context& context)
{
    constexpr int deepestEnterFrame = 2;
    if (world.playhead.hasJumped || runningCount(world, world.events.enterFrame) >= deepestEnterFrame)
        return Progress::Done;
    return broadcastEvent<&Events::enterFrame>(world, context);
}

Progress stepMovieOnce(World& world, Context& context)
{
    if (world.playhead.hasJumped)
        return Progress::Done;
    return runningCount(world, world.events.stepMovie) > 0 ? Progress::Next
                                                           : sendToMovie<&Events::stepMovie>(world, context);
}

template <std::size_t... Sizes>
constexpr auto inTurn(const std::array<Step, Sizes>&... lists)
{
    std::array<Step, (Sizes + ...)> all{};
    auto next = all.begin();
    ((next = std::ranges::copy(lists, next).out), ...);
    return all;
}

constexpr auto upToDrawing = std::to_array<Step>({
    {loadFrame},
    {runConstructors},
    {beginSprites},
    {stepActors},
    {broadcastEvent<&Events::prepareFrame>},
    {relayEvent<&Events::prepareFrame>},
    {showFrame},
});
constexpr auto afterDrawing = std::to_array<Step>({{stepMovieOnce, true}, {enterFrameUnlessJumped, true}});
constexpr auto leaving = std::to_array<Step>({{findLeaving}, {endSprites}});

/// To the movie scripts, and to the targets of timeouts.
template <lingo::Symbol Events::* Event, bool AllowsJumps = false>
constexpr auto movieEvent = std::to_array<Step>({{sendToMovie<Event>, AllowsJumps}, {relayEvent<Event>, AllowsJumps}});

constexpr auto startSteps
    = inTurn(movieEvent<&Events::prepareMovie>, upToDrawing, movieEvent<&Events::startMovie, true>, afterDrawing);
constexpr auto enterSteps = inTurn(leaving, upToDrawing, afterDrawing);
constexpr auto stopSteps = inTurn(leaving, movieEvent<&Events::stopMovie>);

constexpr Step exitSteps[] = {
    {broadcastEvent<&Events::exitFrame>, true},
    {relayEvent<&Events::exitFrame>, true},
};

constexpr Step updateSteps[] = {
    {rememberPolls},
    {stepActors},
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
             m_context.polled);
}

void Sequence::resume(lingo::Vm& vm, lingo::Value)
{
    if (m_next == m_steps.size())
        return vm.finish();
    m_running = m_next;
    const Progress progress = m_steps[m_running].run(World::of(vm), m_context);
    if (progress != Progress::Again)
        m_next = progress == Progress::Done ? m_steps.size() : m_next + 1;
}

void startMovieAt(World& world, Frame frame)
{
    world.playhead.frame = frame;
    world.vm.start<Sequence>(startSteps, frame);
}

void startEntering(World& world, Frame frame)
{
    world.vm.start<Sequence>(enterSteps, frame);
}

void startExitFrame(World& world)
{
    world.vm.start<Sequence>(exitSteps, world.playhead.frame);
}

void startStageUpdate(World& world)
{
    world.vm.start<Sequence>(updateSteps, world.playhead.frame);
}

void startStopping(World& world)
{
    constexpr Frame noFrame = -1;
    world.vm.start<Sequence>(stopSteps, noFrame);
}

} // namespace footlight::runtime
