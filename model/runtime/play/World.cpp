#include "model/runtime/play/World.h"

#include "model/runtime/play/Dispatch.h"

namespace footlight::runtime {

WorldState::WorldState(lingo::Vm& vm, MediaSource& media, lingo::AddWords addWords)
    : movie(vm, [this] { timeline.sprites().noteMembersChanged(); })
    , timeline(movie.movie(), media)
    , scene(movie.movie(), media)
    , scripts(vm)
    , defaults(media, addWords)
    , actorList(lingo::Value::object(vm.heap().list()))
    , actors(movie.movie(), media, timeline.sprites())
    , bodies(media, timeline.sprites(), actors)
    , controls(movie.movie())
{
}

void WorldState::open(movie::Movie next, std::string name)
{
    movie.open(std::move(next), std::move(name));
    defaults.open(movie.movie());
    scripts.open(movie.movie(), movie.name());
    timers.dropPassing();
    sleepers = {};
    mixer.forgetMovie();
    videos = {};
    passedCues = {};
    timeline.restart();
    scene.restart();
    input.forgetSprites();
    actors.clear();
    bodies.clear();
}

void WorldState::trace(lingo::Heap& heap) const
{
    movie.trace(heap);
    timeline.sprites().trace(heap);
    scene.trace(heap);
    settings.trace(heap);
    sleepers.trace(heap);
    heap.mark(timers.timeouts);
    heap.mark(actorList);
    heap.mark(unsavedFiles);
}

void WorldState::addTo(lingo::StateHash& hash) const
{
    // What is left out follows from the movie, or matters only within a handler or a pause.
    const auto& [movie, timeline, scene, mixer, videos, passedCues, input, scripts, defaults, timers, sleepers,
                 variables, settings, actorList, unsavedFiles, warnings, polls, suspension, errand, actors, bodies,
                 controls, gamePause, savedSprites]
        = *this;
    actors.addTo(hash);
    bodies.addTo(hash);
    controls.addTo(hash);
    hash.add(gamePause.isWanted, gamePause.since, gamePause.skipped);
    movie.addTo(hash);
    timeline.addTo(hash);
    scene.addTo(hash);
    mixer.addTo(hash);
    videos.addTo(hash);
    passedCues.addTo(hash);
    input.addTo(hash, movie.movie());
    timers.addTo(hash);
    sleepers.addTo(hash);
    hash.add(settings.entries(), actorList, unsavedFiles);
}

void WorldState::addTo(Footprint& footprint) const
{
    movie.addTo(footprint);
    timeline.sprites().addTo(footprint);
    scene.addTo(footprint);
    mixer.addTo(footprint);
    videos.addTo(footprint);
    footprint.addItemsOf(passedCues.untold);
    scripts.addTo(footprint);
    sleepers.addTo(footprint);
    actors.addTo(footprint);
    bodies.addTo(footprint);
    footprint.addItemsOf(input.undelivered);
    footprint.addItemsOf(timers.timeouts);
    footprint.addItemsOf(settings.entries());
    footprint.addItemsOf(warnings);
    for (const std::string& warning : warnings)
        footprint.add(warning.size());
}

World::World(movie::Movie movie, Host& host, MediaSource& media, PlaybackOptions options, lingo::AddWords addWords)
    : host(host)
    , media(media)
    , options(std::move(options))
    , state(vm, media, addWords)
{
    addWords(vm.vocabulary());
    vm.state().randomSeed = static_cast<std::int32_t>(this->options.seed);
    vm.setCollectsAtEverySafepoint(this->options.collectsAtEverySafepoint);
    state.movie.setHome(movie, this->options.movieName);
    state.open(std::move(movie), this->options.movieName);
}

void World::warn(const std::string& message)
{
    constexpr std::size_t mostWarnings = 1000;
    const Diagnostic warning = vm.diagnosticHere(Severity::Warning, message);
    if (state.warnings.size() < mostWarnings && state.warnings.insert(toString(warning)).second)
        host.warn(withPlace(vm, warning));
}

} // namespace footlight::runtime
