#include "model/runtime/play/Jumps.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/Sequence.h"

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
        World& world = World::of(vm);
        switch (m_phase) {
        case Phase::Leave:
            world.playhead.isPaused = false;
            m_phase = m_destination.movie ? Phase::Open : Phase::Arrived;
            return m_destination.movie ? startStopping(world) : startEntering(world, m_destination.frame);
        case Phase::Open:
            m_phase = Phase::Arrived;
            world.open(std::move(*m_destination.movie), m_destination.movieName);
            for (Diagnostic problem : world.compileAll()) {
                problem.severity = Severity::Warning;
                world.host.warn(problem);
            }
            return startMovieAt(world, m_destination.frame);
        case Phase::Arrived:
            world.playhead.hasJumped = m_countsAsGo;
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
    Excursion(const World& world, Destination destination)
        : m_destination(std::move(destination))
        , m_home{world.movie, world.options.movieName, world.playhead.frame}
        , m_homeSerial(world.playhead.movieSerial)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        switch (m_step++) {
        case 0:
            vm.start<FrameCycle>();
            return vm.start<Jump>(std::move(m_destination), true);
        case 1:
            if (m_homeSerial == World::of(vm).playhead.movieSerial)
                m_home.movie.reset();
            return vm.start<Jump>(std::move(m_home), false);
        default:
            return vm.finish();
        }
    }

    void addTo(lingo::StateHash& hash) const override { hash.add(m_step, m_home.movieName, m_home.frame); }
    bool isAway() const { return m_step == 1; }

private:
    Destination m_destination;
    Destination m_home;
    std::uint64_t m_homeSerial;
    int m_step = 0;
};

} // namespace

void startGo(World& world, Destination destination)
{
    const bool staysHere = !destination.movie && destination.frame == world.playhead.frame;
    world.playhead.staysOnFrame = staysHere && runningCount(world, world.events.enterFrame) > 0
                                  && runningCount(world, world.events.exitFrame) == 0;
    world.vm.start<Jump>(std::move(destination), true);
}

void startPlay(World& world, Destination destination)
{
    if (world.inactivity.endsOnPlay)
        world.inactivity.since = world.host.now();
    world.vm.start<Excursion>(world, std::move(destination));
}

bool finishPlay(World& world)
{
    const auto tasks = world.vm.tasks();
    for (std::size_t index = tasks.size(); index-- > 0;) {
        if (const auto* excursion = dynamic_cast<const Excursion*>(tasks[index].get());
            excursion && excursion->isAway()) {
            world.vm.unwindTo(*excursion);
            return true;
        }
    }
    return false;
}

} // namespace footlight::runtime
