#include "model/runtime/play/FrameEffects.h"

#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/CuePoints.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/LiveControls.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/PictureCursor.h"
#include "model/runtime/play/Pointer.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/play/VideoSprites.h"

#include <utility>

namespace footlight::runtime {

namespace {

/// The frame's own time begins now.
void beginDwelling(lingo::Vm& vm)
{
    timelineOf(vm).noteShown(hostOf(vm).now(), inputOf(vm).presses);
}

/// Takes the stage from one picture to the one that has just been drawn. No script runs meanwhile.
class TransitionRun : public lingo::Task {
public:
    TransitionRun(RunningTransition transition, Time start)
        : m_transition(std::move(transition))
        , m_start(start)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        constexpr Time period(1'000'000 / 60);
        const Time now = hostOf(vm).now();
        const Time end = m_start + std::chrono::milliseconds(m_transition.effect.duration);
        if (m_isOver)
            return vm.finish();
        if (now < m_nextPicture) {
            suspensionOf(vm).wakeTime = m_nextPicture;
            return suspend(vm, Pause::Wait);
        }
        if (videosOf(vm).nextPicture)
            drawStage(vm);
        m_isOver = now >= end;
        if (m_isOver) {
            sceneOf(vm).setTransition(std::nullopt);
            timelineOf(vm).setFrameEnd(end);
            // A tap that was aimed at the scene being left must not land in the next.
            dropClicks(vm);
            beginDwelling(vm);
        } else {
            m_transition.progress
                = static_cast<double>((now - m_start).count()) / static_cast<double>((end - m_start).count());
            sceneOf(vm).setTransition(m_transition);
            m_nextPicture = std::min(now + period, end);
        }
        suspend(vm, Pause::Redraw);
    }

private:
    RunningTransition m_transition;
    Time m_start;
    Time m_nextPicture{};
    bool m_isOver = false;
};

SceneBuilder::Caret caretOf(const lingo::Vm& vm)
{
    const Channel focus = focusedChannel(vm);
    return {focus, focus > 0 ? clampedSelection(vm, focus) : TextSelection{}};
}

} // namespace

void drawStage(lingo::Vm& vm)
{
    Mixer& mixer = mixerOf(vm);
    mixer.startPending();
    mixer.followMembers(movieOf(vm), mediaOf(vm));
    followVideos(vm, mixer);
    notePassedCues(vm, mixer);
    if (sceneOf(vm).isLocked())
        return;
    variablesOf(vm).showInTexts(vm);
    liveMovieOf(vm).publishImages();
    sceneOf(vm).draw(spritesOf(vm), caretOf(vm), controlsOf(vm).overlay());
    drawPictureCursor(vm);
}

DisplayList composeStage(lingo::Vm& vm)
{
    variablesOf(vm).showInTexts(vm);
    liveMovieOf(vm).publishImages();
    return sceneOf(vm).compose(spritesOf(vm), caretOf(vm), controlsOf(vm).overlay());
}

void startShowingFrame(lingo::Vm& vm)
{
    Timeline& timeline = timelineOf(vm);
    SceneBuilder& scene = sceneOf(vm);
    Mixer& mixer = mixerOf(vm);
    timeline.playSounds(mixer);
    followClipSounds(vm, mixer);
    if (!timeline.hasBegun()) {
        followVideos(vm, mixer);
        timeline.begin(hostOf(vm).now());
    }
    beginDwelling(vm);

    const std::optional<movie::Transition> effect = timeline.takeTransition();
    if (!effect || scene.isLocked()) {
        drawStage(vm);
        return suspend(vm, Pause::Redraw);
    }
    scene.setTransition(std::nullopt);
    const RunningTransition transition{std::make_shared<DisplayList>(scene.picture()), *effect};
    scene.wipeTrails();
    drawStage(vm);
    scene.setTransition(transition);
    vm.start<TransitionRun>(transition, hostOf(vm).now());
}

bool isHeldByTempo(lingo::Vm& vm)
{
    using enum movie::TempoCue::Kind;
    const movie::TempoCue* cue = timelineOf(vm).holdingCue(inputOf(vm).presses);
    if (!cue || (cue->kind != WaitForSound1 && cue->kind != WaitForSound2))
        return cue != nullptr;
    const SoundChannel& channel = mixerOf(vm)[cue->kind == WaitForSound1 ? 1 : 2];
    // A sound that loops for ever has no end to wait for.
    return channel.isBusy() && channel.voice->loopCount != 0;
}

} // namespace footlight::runtime
