#include "model/runtime/play/Parts.h"

#include "model/runtime/play/World.h"

namespace footlight::runtime {

Timeline& timelineOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->timeline;
}

const Timeline& timelineOf(const lingo::Vm& vm)
{
    return World::of(vm).state.running->timeline;
}

Sprites& spritesOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->timeline.sprites();
}

const Sprites& spritesOf(const lingo::Vm& vm)
{
    return World::of(vm).state.running->timeline.sprites();
}

LiveMovie& liveMovieOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->movie;
}

const LiveMovie& liveMovieOf(const lingo::Vm& vm)
{
    return World::of(vm).state.running->movie;
}

InputState& inputOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->input;
}

const InputState& inputOf(const lingo::Vm& vm)
{
    return World::of(vm).state.running->input;
}

VideoSprites& videosOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->videos;
}

PassedCues& passedCuesOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->passedCues;
}

SceneBuilder& sceneOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->scene;
}

ScriptSet& scriptsOf(lingo::Vm& vm)
{
    return World::of(vm).state.scripts;
}

Defaults& defaultsOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->defaults;
}

Timers& timersOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->timers;
}

Sleepers& sleepersOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->sleepers;
}

LiveVariables& variablesOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->variables;
}

Actors& actorsOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->actors;
}

Bodies& bodiesOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->bodies;
}

LiveControls& controlsOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->controls;
}

GamePause& gamePauseOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->gamePause;
}

std::vector<format::SavedSprite>& savedSpritesOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->savedSprites;
}

StoredProperties& settingsOf(lingo::Vm& vm)
{
    return World::of(vm).state.settings;
}

lingo::Value& actorListOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->actorList;
}

std::vector<lingo::Value>& unsavedFilesOf(lingo::Vm& vm)
{
    return World::of(vm).state.unsavedFiles;
}

Polls& pollsOf(lingo::Vm& vm)
{
    return World::of(vm).state.polls;
}

Suspension& suspensionOf(lingo::Vm& vm)
{
    return World::of(vm).state.suspension;
}

const movie::Movie& movieOf(const lingo::Vm& vm)
{
    return liveMovieOf(vm).movie();
}

const PlaybackOptions& optionsOf(const lingo::Vm& vm)
{
    return World::of(vm).options;
}

const Events& eventsOf(const lingo::Vm& vm)
{
    return World::of(vm).events;
}

Host& hostOf(lingo::Vm& vm)
{
    return World::of(vm).host;
}

MediaSource& mediaOf(lingo::Vm& vm)
{
    return World::of(vm).media;
}

Observer*& observerOf(lingo::Vm& vm)
{
    return World::of(vm).observer;
}

CyclePlace& cycleOf(lingo::Vm& vm)
{
    return World::of(vm).state.running->cycle;
}

lingo::Value windowOf(const lingo::Vm& vm)
{
    return World::of(vm).state.running->window;
}

Desk& deskOf(lingo::Vm& vm)
{
    return World::of(vm).state.desk;
}

const movie::Movie& stageMovieOf(const lingo::Vm& vm)
{
    return World::of(vm).stage().movie.movie();
}

Mixer& stageMixerOf(lingo::Vm& vm)
{
    World& world = World::of(vm);
    world.mix(world.host.now());
    return world.stage().mixer;
}

Mixer& mixerOf(lingo::Vm& vm)
{
    stageMixerOf(vm);
    return World::of(vm).state.running->mixer;
}

void openMovie(lingo::Vm& vm, movie::Movie movie, std::string name)
{
    WorldState& state = World::of(vm).state;
    state.running->open(std::move(movie), std::move(name), state.scripts);
    for (Diagnostic problem : state.scripts.errorsIn(movieOf(vm))) {
        problem.severity = Severity::Warning;
        hostOf(vm).warn(problem);
    }
}

int makeContextFor(lingo::Vm& vm, lingo::Value window)
{
    World& world = World::of(vm);
    MovieStates& movies = world.state.movies;
    const auto isTaken = [&](int context) {
        return windowIn(movies[context].window).context == context || vm.context() == context
               || std::ranges::any_of(vm.tasks(), [&](const auto& task) { return task->context() == context; });
    };
    int context = 1;
    while (context < std::ssize(movies.all()) && isTaken(context))
        ++context;
    if (context > mostWindows)
        return 0;
    MovieState& made = movies.renew(context, vm, world.media, world.addWords);
    made.window = window;
    const LiveMovie& onStage = world.stage().movie;
    made.movie.setHome(onStage.home(), onStage.homeName());
    if (onStage.language())
        made.movie.setLanguage(onStage.language()->name);
    return context;
}

void suspend(lingo::Vm& vm, Pause reason)
{
    suspensionOf(vm).reason = reason;
    vm.pause();
}

void warn(lingo::Vm& vm, const std::string& message)
{
    vm.environment().warn(message);
}

bool runErrand(lingo::Vm& vm)
{
    Errand& waiting = World::of(vm).state.errand;
    if (!waiting || vm.context() != 0)
        return false;
    Errand errand = std::exchange(waiting, nullptr);
    const bool isDone = errand(vm);
    if (!isDone)
        waiting = std::move(errand);
    return isDone;
}

} // namespace footlight::runtime
