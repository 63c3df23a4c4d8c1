#include "model/runtime/play/Parts.h"

#include "model/runtime/play/World.h"

namespace footlight::runtime {

Timeline& timelineOf(lingo::Vm& vm)
{
    return World::of(vm).state.timeline;
}

const Timeline& timelineOf(const lingo::Vm& vm)
{
    return World::of(vm).state.timeline;
}

Sprites& spritesOf(lingo::Vm& vm)
{
    return World::of(vm).state.timeline.sprites();
}

const Sprites& spritesOf(const lingo::Vm& vm)
{
    return World::of(vm).state.timeline.sprites();
}

LiveMovie& liveMovieOf(lingo::Vm& vm)
{
    return World::of(vm).state.movie;
}

const LiveMovie& liveMovieOf(const lingo::Vm& vm)
{
    return World::of(vm).state.movie;
}

InputState& inputOf(lingo::Vm& vm)
{
    return World::of(vm).state.input;
}

const InputState& inputOf(const lingo::Vm& vm)
{
    return World::of(vm).state.input;
}

VideoSprites& videosOf(lingo::Vm& vm)
{
    return World::of(vm).state.videos;
}

PassedCues& passedCuesOf(lingo::Vm& vm)
{
    return World::of(vm).state.passedCues;
}

SceneBuilder& sceneOf(lingo::Vm& vm)
{
    return World::of(vm).state.scene;
}

ScriptSet& scriptsOf(lingo::Vm& vm)
{
    return World::of(vm).state.scripts;
}

Defaults& defaultsOf(lingo::Vm& vm)
{
    return World::of(vm).state.defaults;
}

Timers& timersOf(lingo::Vm& vm)
{
    return World::of(vm).state.timers;
}

Sleepers& sleepersOf(lingo::Vm& vm)
{
    return World::of(vm).state.sleepers;
}

LiveVariables& variablesOf(lingo::Vm& vm)
{
    return World::of(vm).state.variables;
}

Actors& actorsOf(lingo::Vm& vm)
{
    return World::of(vm).state.actors;
}

Bodies& bodiesOf(lingo::Vm& vm)
{
    return World::of(vm).state.bodies;
}

LiveControls& controlsOf(lingo::Vm& vm)
{
    return World::of(vm).state.controls;
}

GamePause& gamePauseOf(lingo::Vm& vm)
{
    return World::of(vm).state.gamePause;
}

std::vector<format::SavedSprite>& savedSpritesOf(lingo::Vm& vm)
{
    return World::of(vm).state.savedSprites;
}

StoredProperties& settingsOf(lingo::Vm& vm)
{
    return World::of(vm).state.settings;
}

lingo::Value& actorListOf(lingo::Vm& vm)
{
    return World::of(vm).state.actorList;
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

Mixer& mixerOf(lingo::Vm& vm)
{
    World& world = World::of(vm);
    world.state.mixer.advance(world.host.now(), world.host);
    return world.state.mixer;
}

void openMovie(lingo::Vm& vm, movie::Movie movie, std::string name)
{
    World::of(vm).state.open(std::move(movie), std::move(name));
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
    if (!waiting)
        return false;
    Errand errand = std::exchange(waiting, nullptr);
    const bool isDone = errand(vm);
    if (!isDone)
        waiting = std::move(errand);
    return isDone;
}

} // namespace footlight::runtime
