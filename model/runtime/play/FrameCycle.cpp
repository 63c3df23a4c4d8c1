#include "model/runtime/play/FrameCycle.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/FrameEffects.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/Pointer.h"
#include "model/runtime/play/Sequence.h"
#include "model/runtime/play/Timeout.h"
#include "model/runtime/play/Tuning.h"

#include <cmath>
#include <utility>

namespace footlight::runtime {

namespace {

/// Sets when this frame ends. A movie that has fallen behind hurries to catch up only to stay in step with the
/// score's sound.
void scheduleFrame(World& world)
{
    Playhead& playhead = world.playhead;
    const Time debt = std::chrono::seconds(!playhead.hasJumped && world.sound().isPlayingScore() ? 1 : 0);
    playhead.frameEnd
        = std::max(playhead.frameEnd + 1e6 / playhead.tempo, static_cast<double>((world.host.now() - debt).count()));
}

bool startInactivityTimeout(World& world)
{
    const Time now = world.host.now();
    Inactivity& inactivity = world.inactivity;
    if (inactivity.length <= 0 || (now - inactivity.since).count() * 60 < std::int64_t{inactivity.length} * 1'000'000)
        return false;
    inactivity.since = now;
    world.vm.start<Dispatch>(world, world.events.timeOut, Route{.primary = true, .movie = true});
    return true;
}

} // namespace

void FrameCycle::resume(lingo::Vm& vm, lingo::Value)
{
    World& world = World::of(vm);
    Playhead& playhead = world.playhead;
    if (startTuning(world))
        return;
    switch (m_phase) {
    case Phase::Dwelt:
        // Clicks still change sprites.
        m_phase = Phase::BeginWait;
        world.draw();
        return world.pause(Pause::Redraw);
    case Phase::BeginWait:
        scheduleFrame(world);
        m_phase = Phase::Hover;
        [[fallthrough]];
    case Phase::Hover:
        if (deliverSomething(world))
            return;
        // Sprites move too, so the pointer can enter one without moving.
        m_phase = Phase::Within;
        return startHoverUpdate(world, world.input.pointer);
    case Phase::Within:
        m_phase = Phase::Idle;
        return startMouseWithin(world);
    case Phase::Idle:
        m_phase = Phase::Wait;
        return vm.start<Dispatch>(world, world.events.idle, Route{.frame = true, .movie = true});
    case Phase::Wait:
        if (!waitUntil(world, std::max(Time(std::llround(playhead.frameEnd)), playhead.heldUntil)))
            return;
        playhead.frameEnd = std::max(playhead.frameEnd, static_cast<double>(playhead.heldUntil.count()));
        playhead.hasJumped = false;
        if (isHeldByTempo(world, Time(std::llround(playhead.frameEnd)))) {
            m_phase = Phase::Dwelt;
            return world.pause(Pause::FrameDone);
        }
        m_phase = Phase::Exited;
        // A frame that paused in its exitFrame is not exited again when it continues.
        if (!playhead.isPaused && !std::exchange(playhead.hasExited, true))
            startExitFrame(world);
        return;
    case Phase::Exited:
        m_phase = Phase::Advance;
        return world.pause(Pause::FrameDone);
    case Phase::Advance:
        if (!playhead.hasJumped && playhead.heldUntil > world.host.now() && !waitUntil(world, playhead.heldUntil))
            return;
        m_phase = Phase::BeginWait;
        return advance(world);
    }
}

void FrameCycle::addTo(lingo::StateHash& hash) const
{
    hash.add(m_phase);
}

/// Starts delivering one event or timeout, if any is waiting.
bool FrameCycle::deliverSomething(World& world)
{
    InputState& input = world.input;
    while (input.undelivered.empty()) {
        const std::optional<InputEvent> event = world.host.nextInput(Host::Moment::BetweenHandlers);
        if (!event)
            return startInactivityTimeout(world);
        world.takeInput(*event);
    }
    const InputEvent event = input.undelivered.front();
    input.undelivered.pop_front();
    if (event.kind == InputEvent::Kind::Up && std::exchange(input.dropsNextRelease, false))
        return true;
    if (event.kind == InputEvent::Kind::KeyDown || event.kind == InputEvent::Kind::KeyUp)
        startKeyEvent(world, event);
    else
        startPointerEvent(world, event);
    return true;
}

/// Gives true once the time has come and nothing is left to deliver.
bool FrameCycle::waitUntil(World& world, Time end)
{
    // Only timeouts that fall within the frame, or a slow handler with a short period would keep it from ever ending.
    const std::optional<Time> timeout = nextTimeout(world);
    if ((timeout && *timeout <= end && startDueTimeout(world)) || deliverSomething(world))
        return false;
    if (world.host.now() >= end)
        return true;
    world.wakeTime = std::min(end, timeout.value_or(end));
    world.pause(Pause::Wait);
    return false;
}

void FrameCycle::advance(World& world)
{
    Playhead& playhead = world.playhead;
    playhead.frameEnd
        = std::max(playhead.frameEnd, playhead.hasJumped ? 0 : static_cast<double>(playhead.heldUntil.count()));
    if (playhead.hasJumped)
        return;
    if (playhead.isPaused) {
        // Clicks still change sprites.
        world.draw();
        return world.pause(Pause::Redraw);
    }
    const Frame next = std::exchange(playhead.staysOnFrame, false) ? playhead.frame : playhead.frame + 1;
    if (next <= playhead.lastFrame || next == playhead.frame)
        return startEntering(world, next);
    if (!world.options.loops)
        return world.pause(Pause::Stopped);
    if (playhead.lastFrame > 1)
        world.scoreSounds.rewind(world.movie);
    startEntering(world, 1);
}

void startPlaying(World& world)
{
    world.vm.start<FrameCycle>();
    startMovieAt(world, std::clamp(world.options.startFrame, 1, movie::maxFrame));
}

void haltPlaying(World& world)
{
    world.vm.clearStack();
    world.sound().silence();
    startStopping(world);
}

bool mayJump(const World& world)
{
    const auto tasks = world.vm.tasks();
    for (std::size_t index = tasks.size(); index-- > 0;) {
        if (dynamic_cast<const FrameCycle*>(tasks[index].get()))
            return true;
        if (const auto* sequence = dynamic_cast<const Sequence*>(tasks[index].get());
            sequence && !sequence->allowsJumps())
            return false;
    }
    return false;
}

int runningCount(const World& world, lingo::Symbol event)
{
    int count = 0;
    const auto tasks = world.vm.tasks();
    for (std::size_t index = tasks.size(); index-- > 0;) {
        if (dynamic_cast<const FrameCycle*>(tasks[index].get()))
            break;
        const auto* dispatch = dynamic_cast<const Dispatch*>(tasks[index].get());
        count += dispatch && dispatch->name() == event ? 1 : 0;
    }
    return count;
}

} // namespace footlight::runtime
