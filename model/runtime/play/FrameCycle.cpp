#include "model/runtime/play/FrameCycle.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/CuePoints.h"
#include "model/runtime/play/Desk.h"
#include "model/runtime/play/DeskInput.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/FrameEffects.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/LiveControls.h"
#include "model/runtime/play/LiveLanguage.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/PictureCursor.h"
#include "model/runtime/play/Pointer.h"
#include "model/runtime/play/Sequence.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/play/Timeout.h"
#include "model/runtime/play/VideoSprites.h"

#include <cmath>
#include <ranges>
#include <utility>

namespace footlight::runtime {

namespace {

/// Sets when this frame ends. A movie that has fallen behind hurries to catch up only to stay in step with the
/// score's sound, or with a video.
void scheduleFrame(lingo::Vm& vm)
{
    const bool keepsTime = !timelineOf(vm).hasJumped() && (mixerOf(vm).isPlayingScore() || videosOf(vm).nextPicture);
    const Time debt = std::chrono::seconds(keepsTime ? 1 : 0);
    timelineOf(vm).scheduleFrameEnd(hostOf(vm).now() - debt);
}

bool startInactivityTimeout(lingo::Vm& vm)
{
    const Time now = hostOf(vm).now();
    Inactivity& inactivity = inputOf(vm).inactivity;
    if (inactivity.length <= 0 || (now - inactivity.since).count() * 60 < std::int64_t{inactivity.length} * 1'000'000)
        return false;
    inactivity.since = now;
    vm.start<Dispatch>(vm, eventsOf(vm).timeOut, Route{.primary = true, .movie = true});
    return true;
}

/// Only the stage's frames are counted.
void noteFrameDone(lingo::Vm& vm)
{
    if (vm.context() == 0)
        suspend(vm, Pause::FrameDone);
}

/// Starts the turn of another movie that has input, or has something to do by then. Otherwise gives when one will.
std::optional<Time> startTurn(lingo::Vm& vm, Time until)
{
    const int own = vm.context();
    Time next = Time::max();
    for (const int context : playingMovies(vm)) {
        if (context == own)
            continue;
        const InMovie other(vm, context);
        if (cycleOf(vm).wakeTime <= until || !inputOf(vm).undelivered.empty()) {
            vm.start<FrameCycle>(true);
            return std::nullopt;
        }
        next = std::min(next, cycleOf(vm).wakeTime);
    }
    return next;
}

} // namespace

void FrameCycle::resume(lingo::Vm& vm, lingo::Value)
{
    using Phase = CyclePlace::Phase;
    auto& [phase, idleJumps, wakeTime] = cycleOf(vm);
    Timeline& timeline = timelineOf(vm);
    if (hasLeftItsWindow(vm))
        return vm.finish();
    if (runErrand(vm))
        return;
    switch (phase) {
    case Phase::Dwelt:
        // Mouse handlers can change sprites while the playhead waits, so draw again.
        phase = Phase::BeginWait;
        drawStage(vm);
        return suspend(vm, Pause::Redraw);
    case Phase::BeginWait:
        scheduleFrame(vm);
        phase = Phase::Hover;
        [[fallthrough]];
    case Phase::Hover:
        if (deliverSomething(vm))
            return;
        // Sprites move too, so the pointer can enter one without moving.
        phase = Phase::Within;
        return startHoverUpdate(vm, inputOf(vm).pointer);
    case Phase::Within:
        phase = Phase::Idle;
        return startMouseWithin(vm);
    case Phase::Idle:
        phase = Phase::Idled;
        timeline.setJumped(false);
        return vm.start<Dispatch>(vm, eventsOf(vm).idle, Route{.frame = true, .movie = true});
    case Phase::Idled:
        // The frame that `idle` has gone to gets one of its own, unless that would keep any frame from ending.
        if (constexpr int mostIdleJumps = 4; timeline.hasJumped() && ++idleJumps < mostIdleJumps) {
            phase = Phase::Idle;
            return;
        }
        idleJumps = 0;
        phase = Phase::Wait;
        [[fallthrough]];
    case Phase::Wait:
        if (!waitUntil(vm, timeline.dueTime()))
            return;
        timeline.absorbHold();
        timeline.setJumped(false);
        if (isHeldByTempo(vm)) {
            phase = Phase::Dwelt;
            return noteFrameDone(vm);
        }
        phase = Phase::Exited;
        // A frame that paused in its exitFrame is not exited again when it continues.
        if (timeline.isPaused() || timeline.hasExited())
            return;
        controlsOf(vm).beginFrame();
        if (settlePause(vm)) {
            phase = Phase::Paused;
            return startPausedFrame(vm);
        }
        timeline.noteExited();
        return startExitFrame(vm);
    case Phase::Paused:
        phase = Phase::Dwelt;
        return noteFrameDone(vm);
    case Phase::Exited:
        phase = Phase::Advance;
        return noteFrameDone(vm);
    case Phase::Advance:
        if (!timeline.hasJumped() && timeline.heldUntil() > hostOf(vm).now() && !waitUntil(vm, timeline.heldUntil()))
            return;
        phase = Phase::BeginWait;
        return advance(vm);
    }
}

/// Starts delivering one event or timeout, if any is waiting.
bool FrameCycle::deliverSomething(lingo::Vm& vm)
{
    if (startLanguageNotice(vm))
        return true;
    InputState& input = inputOf(vm);
    while (input.undelivered.empty()) {
        const std::optional<InputEvent> event = hostOf(vm).nextInput(Host::Moment::BetweenHandlers);
        if (!event)
            return startInactivityTimeout(vm);
        takeInput(vm, *event);
    }
    // A window hears that a click has made it active before its sprites hear of the click.
    if (startUpdatingWindow(vm))
        return true;
    const InputEvent event = input.undelivered.front();
    input.undelivered.pop_front();
    if (event.kind == InputEvent::Kind::Up && std::exchange(input.dropsNextRelease, false))
        return true;
    if (event.kind == InputEvent::Kind::KeyDown || event.kind == InputEvent::Kind::KeyUp)
        startKeyEvent(vm, event);
    else
        startPointerEvent(vm, event);
    return true;
}

/// Gives true once the time has come and nothing is left to deliver.
bool FrameCycle::waitUntil(lingo::Vm& vm, Time end)
{
    // Only timeouts that fall within the frame, or a slow handler with a short period would keep it from ever ending.
    const std::optional<Time> timeout = nextTimeout(vm);
    if ((timeout && *timeout <= end && startDueTimeout(vm)) || deliverSomething(vm) || startTellingCue(vm))
        return false;
    const Time now = hostOf(vm).now();
    std::optional<Time> nextTurn = Time::max();
    if (!m_isTurn && !deskOf(vm).windows.empty())
        nextTurn = startUpdatingWindow(vm) ? std::nullopt : startTurn(vm, std::min(now, end));
    if (!nextTurn)
        return false;
    if (now >= end && (!std::exchange(m_hasEndedFrame, true) || !m_isTurn))
        return true;
    // A video has a rate of its own, so it is drawn between frames too, unless the next one is about to be.
    constexpr Time soon(2000);
    const std::optional<Time> next = videosOf(vm).nextPicture;
    const Time picture = next && *next + soon < end ? *next : end;
    if (now >= picture && now < end) {
        drawStage(vm);
        suspend(vm, Pause::Redraw);
        return false;
    }
    // A cursor follows the pointer however slow the tempo is.
    if (drawPictureCursor(vm) || std::exchange(deskOf(vm).hasChanged, false)) {
        suspend(vm, Pause::Redraw);
        return false;
    }
    const Time wakeTime = std::min({picture, timeout.value_or(end), *nextTurn});
    if (m_isTurn) {
        cycleOf(vm).wakeTime = wakeTime;
        vm.finish();
    } else {
        suspensionOf(vm).wakeTime = wakeTime;
        suspend(vm, Pause::Wait);
    }
    return false;
}

void FrameCycle::advance(lingo::Vm& vm)
{
    Timeline& timeline = timelineOf(vm);
    if (timeline.hasJumped())
        return;
    timeline.absorbHold();
    if (timeline.isPaused()) {
        // Mouse handlers can change sprites while the playhead waits, so draw again.
        drawStage(vm);
        return suspend(vm, Pause::Redraw);
    }
    const std::optional<Frame> next = timeline.takeNextFrame(optionsOf(vm).loops || vm.context() != 0);
    if (!next)
        return suspend(vm, Pause::Stopped);
    if (*next < timeline.frame())
        videosOf(vm).rewind(movieOf(vm));
    startEntering(vm, *next);
}

void startPlaying(lingo::Vm& vm)
{
    vm.start<FrameCycle>();
    startMovieAt(vm, std::clamp(optionsOf(vm).startFrame, 1, movie::maxFrame));
}

void haltPlaying(lingo::Vm& vm)
{
    vm.clearStack();
    mixerOf(vm).silence();
    startStopping(vm);
    startForgettingWindows(vm);
}

bool mayJump(const lingo::Vm& vm)
{
    if (hasLeftItsWindow(vm))
        return false;
    bool isPlaying = false;
    for (const auto& each : std::views::reverse(vm.tasks())) {
        isPlaying = dynamic_cast<const FrameCycle*>(each.get()) != nullptr;
        if (each->context() != vm.context())
            continue;
        if (isPlaying)
            break;
        if (const auto* sequence = dynamic_cast<const Sequence*>(each.get()); sequence && !sequence->allowsJumps())
            return false;
    }
    return isPlaying;
}

int runningCount(const lingo::Vm& vm, lingo::Symbol event)
{
    int count = 0;
    for (const auto& each : std::views::reverse(vm.tasks())) {
        if (dynamic_cast<const FrameCycle*>(each.get()))
            break;
        const auto* dispatch = dynamic_cast<const Dispatch*>(each.get());
        count += dispatch && dispatch->name() == event && dispatch->context() == vm.context() ? 1 : 0;
    }
    return count;
}

} // namespace footlight::runtime
