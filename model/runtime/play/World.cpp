#include "model/runtime/play/World.h"

#include "model/runtime/play/Dispatch.h"

namespace footlight::runtime {

MovieState::MovieState(lingo::Vm& vm, MediaSource& media, lingo::AddWords addWords)
    : movie(vm, [this] { timeline.sprites().noteMembersChanged(); })
    , timeline(movie.movie(), media)
    , scene(movie.movie(), media)

    , defaults(media, addWords)
    , actorList(lingo::Value::object(vm.heap().list()))
    , actors(movie.movie(), media, timeline.sprites())
    , bodies(media, timeline.sprites(), actors)
    , controls(movie.movie())
{
}

void MovieState::open(movie::Movie next, std::string name, ScriptSet& scripts)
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

void MovieState::trace(lingo::Heap& heap) const
{
    movie.trace(heap);
    timeline.sprites().trace(heap);
    scene.trace(heap);
    sleepers.trace(heap);
    heap.mark(timers.timeouts);
    heap.mark(actorList);
    heap.mark(window);
}

void MovieState::addTo(lingo::StateHash& hash) const
{
    // What is left out follows from the movie, or matters only within a handler.
    const auto& [movie, timeline, scene, mixer, videos, passedCues, input, defaults, timers, sleepers, variables,
                 actorList, actors, bodies, controls, gamePause, savedSprites, cycle, window]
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
    hash.add(actorList, cycle.phase, window);
}

void MovieState::addTo(Footprint& footprint) const
{
    footprint.add(sizeof(*this));
    movie.addTo(footprint);
    timeline.sprites().addTo(footprint);
    scene.addTo(footprint);
    mixer.addTo(footprint);
    videos.addTo(footprint);
    footprint.addItemsOf(passedCues.untold);
    sleepers.addTo(footprint);
    actors.addTo(footprint);
    bodies.addTo(footprint);
    footprint.addItemsOf(input.undelivered);
    footprint.addItemsOf(timers.timeouts);
}

MovieStates::MovieStates(const MovieStates& other)
    : m_count(other.m_count)
{
    for (const auto& each : other.all())
        m_all.push_back(std::make_unique<MovieState>(*each));
}

MovieStates& MovieStates::operator=(const MovieStates& other)
{
    if (this == &other)
        return *this;
    m_count = other.m_count;
    for (std::size_t index = 0; index < m_count; ++index)
        *m_all[index] = *other.m_all[index];
    return *this;
}

MovieState& MovieStates::renew(int context, lingo::Vm& vm, MediaSource& media, lingo::AddWords addWords)
{
    m_count = std::max<std::size_t>(m_count, context + 1);
    if (m_all.size() < m_count)
        return *m_all.emplace_back(std::make_unique<MovieState>(vm, media, addWords));
    std::destroy_at(m_all[context].get());
    return *std::construct_at(m_all[context].get(), vm, media, addWords);
}

void WorldState::trace(lingo::Heap& heap) const
{
    for (const auto& each : movies.all())
        each->trace(heap);
    desk.trace(heap);
    settings.trace(heap);
    heap.mark(unsavedFiles);
}

void WorldState::addTo(lingo::StateHash& hash) const
{
    // What is left out follows from the movies, or matters only within a handler or a pause.
    const auto& [scripts, movies, running, desk, settings, unsavedFiles, warnings, polls, suspension, errand] = *this;
    for (const auto& each : movies.all())
        each->addTo(hash);
    desk.addTo(hash);
    hash.add(settings.entries(), unsavedFiles);
}

void WorldState::addTo(Footprint& footprint) const
{
    for (const auto& each : movies.all())
        each->addTo(footprint);
    scripts.addTo(footprint);
    footprint.addItemsOf(settings.entries());
    footprint.addItemsOf(warnings);
    for (const std::string& warning : warnings)
        footprint.add(warning.size());
}

World::World(movie::Movie movie, Host& host, MediaSource& media, PlaybackOptions options, lingo::AddWords addWords)
    : host(host)
    , media(media)
    , options(std::move(options))
    , addWords(addWords)
{
    state.running = &state.movies.renew(0, vm, media, addWords);
    addWords(vm.vocabulary());
    vm.state().randomSeed = static_cast<std::int32_t>(this->options.seed);
    vm.setCollectsAtEverySafepoint(this->options.collectsAtEverySafepoint);
    stage().movie.setHome(movie, this->options.movieName);
    stage().open(std::move(movie), this->options.movieName, state.scripts);
}

void World::mix(Time time)
{
    std::vector<Mixer*> guests;
    for (const lingo::Value each : state.desk.windows) {
        if (windowIn(each).isPlaying())
            guests.push_back(&state.movies[windowIn(each).context].mixer);
    }
    stage().mixer.advance(time, host, guests);
}

void World::noteContext()
{
    state.running = &state.movies[vm.context()];
    state.scripts.followContext();
}

void World::warn(const std::string& message)
{
    constexpr std::size_t mostWarnings = 1000;
    const Diagnostic warning = vm.diagnosticHere(Severity::Warning, message);
    if (state.warnings.size() < mostWarnings && state.warnings.insert(toString(warning)).second)
        host.warn(withPlace(vm, warning));
}

} // namespace footlight::runtime
