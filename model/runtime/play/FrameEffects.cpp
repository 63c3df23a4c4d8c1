#include "model/runtime/play/FrameEffects.h"

#include "model/runtime/play/Pointer.h"

#include <utility>

namespace footlight::runtime {

namespace {

/// The frame's own time begins now.
void beginDwelling(World& world)
{
    world.playhead.shownAt = world.host.now();
    world.playhead.pressesWhenShown = world.input.presses;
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
        World& world = World::of(vm);
        const Time now = world.host.now();
        const Time end = m_start + std::chrono::milliseconds(m_transition.effect.duration);
        if (m_isOver)
            return vm.finish();
        if (now < m_nextPicture) {
            world.wakeTime = m_nextPicture;
            return world.pause(Pause::Wait);
        }
        m_isOver = now >= end;
        if (m_isOver) {
            world.picture.transition.reset();
            world.playhead.frameEnd = static_cast<double>(end.count());
            // A tap that was aimed at the scene being left must not land in the next.
            dropClicks(world);
            beginDwelling(world);
        } else {
            m_transition.progress
                = static_cast<double>((now - m_start).count()) / static_cast<double>((end - m_start).count());
            world.picture.transition = m_transition;
            m_nextPicture = std::min(now + period, end);
        }
        world.pause(Pause::Redraw);
    }

private:
    RunningTransition m_transition;
    Time m_start;
    Time m_nextPicture{};
    bool m_isOver = false;
};

/// The channel's span at the frame, if the playhead has just come into it from outside.
const movie::Span* spanEntered(const World& world, Channel channel, Frame frame)
{
    const movie::Span* span = world.movie.score().activeSpanAt(channel, frame);
    return span && !(world.playhead.hasArrived && span->covers(world.playhead.frame)) ? span : nullptr;
}

} // namespace

void arriveAt(World& world, Frame frame)
{
    Playhead& playhead = world.playhead;
    if (const movie::Span* cue = spanEntered(world, tempoChannel, frame);
        cue && cue->tempo.kind == movie::TempoCue::Kind::Rate)
        playhead.puppetTempo = 0;
    playhead.tempo = playhead.puppetTempo > 0 ? playhead.puppetTempo : world.movie.tempoAt(frame);
    if (const movie::Span* effect = spanEntered(world, transitionChannel, frame); effect && !playhead.transition) {
        const movie::Member* member = world.movie.member(effect->memberAt(frame));
        if (member && member->as<movie::Transition>())
            playhead.transition = *member->as<movie::Transition>();
    }
    playhead.frame = frame;
    playhead.hasExited = false;
}

void startShowingFrame(World& world)
{
    Playhead& playhead = world.playhead;
    world.scoreSounds.follow(world.movie, world.media, world.sound(), playhead.frame);
    if (!std::exchange(playhead.hasArrived, true))
        playhead.frameEnd = std::max(playhead.frameEnd, static_cast<double>(world.host.now().count()));
    beginDwelling(world);
    const std::optional<movie::Transition> transition = std::exchange(playhead.transition, std::nullopt);
    if (!transition || world.isUpdateLocked) {
        world.draw();
        return world.pause(Pause::Redraw);
    }
    auto from = std::make_shared<DisplayList>(world.picture);
    from->transition.reset();
    world.trails = {};
    world.draw();
    world.vm.start<TransitionRun>(RunningTransition{std::move(from), *transition}, world.host.now());
}

bool isHeldByTempo(World& world, Time time)
{
    const Playhead& playhead = world.playhead;
    const movie::Span* cue = world.movie.score().spanAt(tempoChannel, playhead.frame);
    if (!cue || !world.movie.score().isChannelOn(tempoChannel))
        return false;
    using enum movie::TempoCue::Kind;
    if (cue->tempo.kind == Delay) {
        // A wait ends with the nearest whole frame.
        const Time halfFrame(500'000 / playhead.tempo);
        return time + halfFrame < playhead.shownAt + std::chrono::milliseconds(cue->tempo.delay);
    }
    if (cue->tempo.kind == WaitForInput)
        return world.input.presses == playhead.pressesWhenShown;
    if (cue->tempo.kind == Rate)
        return false;
    const SoundChannel& channel = world.sound()[cue->tempo.kind == WaitForSound1 ? 1 : 2];
    // A sound that loops for ever has no end to wait for.
    return channel.isBusy() && channel.voice->loopCount != 0;
}

} // namespace footlight::runtime
