#include "model/runtime/playback/Playback.h"

#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/AlertHook.h"
#include "model/runtime/play/DataFile.h"
#include "model/runtime/play/DeskInput.h"
#include "model/runtime/play/DeskPicture.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/FrameEffects.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/PictureCursor.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Stepper.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/play/World.h"

namespace footlight::runtime {

Playback::Playback(const movie::Movie& movie, Host& host, MediaSource& media, const PlaybackOptions& options)
    : m_world(std::make_unique<World>(movie, host, media, options, addAllWords))
    , m_vm(m_world->vm)
    , m_errors(scriptsOf(m_vm).errorsIn(movieOf(m_vm)))
{
    if (m_errors.empty())
        startPlaying(m_vm);
    else
        m_state = State::Uncompiled;
}

Playback::~Playback() = default;

Pause Playback::run(int budget, Stepper* debugger)
{
    Observer* const observer = observerOf(m_vm);
    if (observer)
        observer->noteRunning(true);
    const Pause pause = runToPause(budget, debugger);
    if (pause != Pause::Wait && pause != Pause::BudgetSpent)
        drawDesk(m_vm);
    if (observer)
        observer->noteRunning(false);
    return pause;
}

Pause Playback::runToPause(int budget, Stepper* debugger)
{
    if (m_state == State::Uncompiled) {
        m_state = State::Running;
        return Pause::Error;
    }
    if (m_state == State::Failed)
        m_vm.abandonChain();
    m_state = State::Running;
    mixSound();
    for (;;) {
        switch (debugger ? debugger->run(m_vm, budget) : m_vm.run(budget)) {
        case lingo::Vm::Status::Idle:
            mixerOf(m_vm).silence();
            saveDataFiles(m_vm);
            variablesOf(m_vm).remember(m_vm, true);
            return Pause::Stopped;
        case lingo::Vm::Status::BudgetSpent:
            return Pause::BudgetSpent;
        case lingo::Vm::Status::Failed:
            m_errors = {withPlace(m_vm, m_vm.error())};
            if (observerOf(m_vm))
                observerOf(m_vm)->noteError(m_vm, m_errors.front());
            if (startAlertHook(m_vm, m_errors.front()))
                break;
            m_state = State::Failed;
            return Pause::Error;
        case lingo::Vm::Status::Paused:
            if (suspensionOf(m_vm).reason == Pause::FrameDone) {
                saveDataFiles(m_vm);
                variablesOf(m_vm).remember(m_vm, false);
            }
            if (suspensionOf(m_vm).reason != Pause::Stopped) {
                mixSound();
                return suspensionOf(m_vm).reason;
            }
            // The movie asked to end, which a handler of the stop sequence may also do.
            if (m_isStopping)
                m_vm.abandonChain();
            else
                stop();
        }
    }
}

void Playback::mixSound()
{
    m_world->mix(m_world->host.soundTime());
}

void Playback::stop()
{
    if (m_isStopping || hasEnded())
        return;
    m_isStopping = true;
    m_state = State::Running;
    if (observerOf(m_vm))
        observerOf(m_vm)->noteHalt(m_vm);
    haltPlaying(m_vm);
}

void Playback::post(Errand errand)
{
    m_world->state.errand = std::move(errand);
}

void Playback::setObserver(Observer* observer)
{
    observerOf(m_vm) = observer;
}

const Timeline& Playback::timeline() const
{
    return m_world->stage().timeline;
}

bool Playback::hasEnded() const
{
    return m_vm.frames().empty();
}

Frame Playback::frame() const
{
    return timeline().frame();
}

Time Playback::wakeTime() const
{
    return suspensionOf(m_vm).wakeTime;
}

const std::string& Playback::alertText() const
{
    return suspensionOf(m_vm).alertText;
}

const std::vector<Diagnostic>& Playback::errors() const
{
    return m_errors;
}

Cursor Playback::cursor() const
{
    const InMovie pointedAt(m_vm, std::max(movieWithPointer(m_vm), 0));
    return systemCursor(m_vm);
}

const DisplayList& Playback::picture() const
{
    const std::optional<DisplayList>& covered = m_world->state.desk.picture;
    return covered ? *covered : m_world->stage().scene.picture();
}

SceneChanges Playback::takeChanges()
{
    return m_world->stage().scene.takeChanges();
}

DisplayList Playback::currentPicture()
{
    return composeDesk(m_vm);
}

} // namespace footlight::runtime
