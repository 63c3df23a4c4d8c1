#include "model/runtime/play/Jumps.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Desk.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Sequence.h"
#include "model/runtime/play/Timeline.h"

#include <ranges>

namespace footlight::runtime {

namespace {

/// Takes the playhead somewhere, through the stop and start sequences if that is in another movie.
class Jump : public lingo::Task {
public:
    /// A return from `play` does not count as a `go`, so the frame that it returns to can end as usual.
    Jump(Destination destination, bool countsAsGo)
        : m_destination(std::move(destination))
        , m_countsAsGo(countsAsGo)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        switch (m_phase) {
        case Phase::Leave:
            timelineOf(vm).setPaused(false);
            if (gamePauseOf(vm).since) {
                gamePauseOf(vm).isWanted = false;
                settlePause(vm);
            }
            m_phase = m_destination.movie ? Phase::Open : Phase::Arrived;
            return m_destination.movie ? startStopping(vm) : startEntering(vm, m_destination.frame);
        case Phase::Open:
            m_phase = Phase::Arrived;
            variablesOf(vm).remember(vm, true);
            openMovie(vm, std::move(*m_destination.movie), m_destination.movieName);

            return startMovieAt(vm, m_destination.frame);
        case Phase::Arrived:
            timelineOf(vm).setJumped(m_countsAsGo);
            return vm.finish();
        }
    }

private:
    enum class Phase { Leave, Open, Arrived };

    Destination m_destination;
    bool m_countsAsGo;
    Phase m_phase = Phase::Leave;
};

/// Plays from somewhere else on a frame cycle of its own, above the handler that is waiting for `play done`.
class Excursion : public lingo::Task {
public:
    Excursion(const lingo::Vm& vm, Destination destination)
        : m_destination(std::move(destination))
        , m_home{movieOf(vm), liveMovieOf(vm).name(), timelineOf(vm).frame()}
        , m_homeSerial(timelineOf(vm).serial())
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        switch (m_step++) {
        case 0:
            m_homePlace = std::exchange(cycleOf(vm), {});
            vm.start<FrameCycle>();
            return vm.start<Jump>(std::move(m_destination), true);
        case 1:
            if (hasLeftItsWindow(vm))
                return vm.finish();
            cycleOf(vm) = m_homePlace;
            if (m_homeSerial == timelineOf(vm).serial())
                m_home.movie.reset();
            return vm.start<Jump>(std::move(m_home), false);
        default:
            return vm.finish();
        }
    }

    void addTo(lingo::StateHash& hash) const override
    {
        hash.add(m_step, m_home.movieName, m_home.frame, m_homePlace.phase);
    }
    bool isAway() const { return m_step == 1; }

private:
    Destination m_destination;
    Destination m_home;
    std::uint64_t m_homeSerial;
    CyclePlace m_homePlace;
    int m_step = 0;
};

} // namespace

void startGo(lingo::Vm& vm, Destination destination)
{
    const bool staysHere = !destination.movie && destination.frame == timelineOf(vm).frame();
    Dispatch* message = staysHere ? currentDispatch(vm) : nullptr;
    if (message)
        message->noteGoingNowhere();
    // A handler that takes turns at `go the frame` and `updateStage` is animating, and not asking for a hold.
    timelineOf(vm).setStaysOnFrame(message && !message->isAnimating() && runningCount(vm, eventsOf(vm).enterFrame) > 0
                                   && runningCount(vm, eventsOf(vm).exitFrame) == 0);
    vm.start<Jump>(std::move(destination), true);
}

void startPlay(lingo::Vm& vm, Destination destination)
{
    if (inputOf(vm).inactivity.endsOnPlay)
        inputOf(vm).inactivity.since = hostOf(vm).now();
    vm.start<Excursion>(vm, std::move(destination));
}

bool finishPlay(lingo::Vm& vm)
{
    for (const auto& each : std::views::reverse(vm.tasks())) {
        if (const auto* excursion = dynamic_cast<const Excursion*>(each.get());
            excursion && excursion->isAway() && excursion->context() == vm.context()) {
            vm.unwindTo(*excursion);
            return true;
        }
    }
    return false;
}

} // namespace footlight::runtime
