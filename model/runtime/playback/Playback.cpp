#include "model/runtime/playback/Playback.h"

#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/AlertHook.h"
#include "model/runtime/play/DataFile.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/Pointer.h"
#include "model/runtime/play/Stepper.h"

namespace footlight::runtime {

Playback::Playback(const movie::Movie& movie, Host& host, MediaSource& media, const PlaybackOptions& options)
    : m_world(std::make_unique<World>(movie, host, media, options, addAllWords))
    , m_errors(m_world->compileAll())
{
    if (m_errors.empty())
        startPlaying(*m_world);
    else
        m_state = State::Uncompiled;
}

Playback::~Playback() = default;

Pause Playback::run(int budget, Stepper* debugger)
{
    Observer* const observer = m_world->observer;
    if (observer)
        observer->noteRunning(true);
    const Pause pause = runToPause(budget, debugger);
    if (observer)
        observer->noteRunning(false);
    return pause;
}

Pause Playback::runToPause(int budget, Stepper* debugger)
{
    World& world = *m_world;
    if (m_state == State::Uncompiled) {
        m_state = State::Running;
        return Pause::Error;
    }
    if (m_state == State::Failed)
        world.vm.abandonChain();
    m_state = State::Running;
    world.mixSound();
    for (;;) {
        switch (debugger ? debugger->run(world, budget) : world.vm.run(budget)) {
        case lingo::Vm::Status::Idle:
            world.sound().silence();
            saveDataFiles(world);
            return Pause::Stopped;
        case lingo::Vm::Status::BudgetSpent:
            return Pause::BudgetSpent;
        case lingo::Vm::Status::Failed:
            m_errors = {world.placed(world.vm.error())};
            if (world.observer)
                world.observer->noteError(world, m_errors.front());
            if (startAlertHook(world, m_errors.front()))
                break;
            m_state = State::Failed;
            return Pause::Error;
        case lingo::Vm::Status::Paused:
            if (world.pauseReason == Pause::FrameDone)
                saveDataFiles(world);
            if (world.pauseReason != Pause::Stopped) {
                world.mixSound();
                return world.pauseReason;
            }
            // The movie asked to end, which a handler of the stop sequence may also do.
            if (m_isStopping)
                world.vm.abandonChain();
            else
                stop();
        }
    }
}

void Playback::mixSound()
{
    m_world->mixSound();
}

void Playback::stop()
{
    const bool hasEnded = m_world->vm.frames().empty();
    if (m_isStopping || hasEnded)
        return;
    m_isStopping = true;
    m_state = State::Running;
    if (m_world->observer)
        m_world->observer->noteHalt(*m_world);
    haltPlaying(*m_world);
}

void Playback::tune(const movie::Movie& edited)
{
    m_world->tuning.wanted = edited;
}

void Playback::setObserver(Observer* observer)
{
    m_world->observer = observer;
}

Frame Playback::frame() const
{
    return m_world->playhead.frame;
}

Time Playback::wakeTime() const
{
    return m_world->wakeTime;
}

const std::string& Playback::alertText() const
{
    return m_world->alertText;
}

const std::vector<Diagnostic>& Playback::errors() const
{
    return m_errors;
}

Cursor Playback::cursor() const
{
    return cursorShown(*m_world);
}

const DisplayList& Playback::picture() const
{
    return m_world->picture;
}

DisplayList Playback::currentPicture()
{
    DisplayList current;
    m_world->drawInto(current);
    return current;
}

} // namespace footlight::runtime
