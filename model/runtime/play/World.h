#pragma once

#include "model/runtime/play/Actors.h"
#include "model/runtime/play/Bodies.h"
#include "model/runtime/play/CuePoints.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/Desk.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/LiveControls.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Sleepers.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/play/Timeout.h"
#include "model/runtime/play/VideoSprites.h"

#include <set>

namespace footlight::runtime {

/// The parts that each movie has for itself, on the stage or in a window. They point at one another.
struct MovieState {
    MovieState(lingo::Vm& vm, MediaSource& media, lingo::AddWords addWords);

    void open(movie::Movie next, std::string name, ScriptSet& scripts);
    void trace(lingo::Heap& heap) const;
    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

    LiveMovie movie;
    Timeline timeline;
    SceneBuilder scene;
    Mixer mixer;
    VideoSprites videos;
    PassedCues passedCues;
    InputState input;
    Defaults defaults;
    Timers timers;
    Sleepers sleepers;
    LiveVariables variables;
    lingo::Value actorList;
    Actors actors;
    Bodies bodies;
    LiveControls controls;
    GamePause gamePause;
    std::vector<format::SavedSprite> savedSprites;
    CyclePlace cycle;
    lingo::Value window; ///< VOID for the stage.
};

/// The movies by their contexts, the stage's first. None ever moves or is freed, since checkpoints point into them.
class MovieStates {
public:
    MovieStates() = default;
    MovieStates(const MovieStates& other);
    /// Only from a copy of itself.
    MovieStates& operator=(const MovieStates& other);
    ~MovieStates() = default;

    MovieState& operator[](int context) const { return *m_all[context]; }
    std::span<const std::unique_ptr<MovieState>> all() const { return {m_all.data(), m_count}; }
    /// Makes a fresh one in the place of one, or just after the last.
    MovieState& renew(int context, lingo::Vm& vm, MediaSource& media, lingo::AddWords addWords);

private:
    std::vector<std::unique_ptr<MovieState>> m_all;
    std::size_t m_count = 0; ///< Any beyond this were made after the checkpoint that was restored.
};

/// All that playing changes, apart from the VM. A checkpoint is a copy of it, which goes back by assignment into the
/// world that it came from. Its parts may therefore point at one another.
struct WorldState {
    void trace(lingo::Heap& heap) const;
    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

    ScriptSet scripts;
    MovieStates movies;
    MovieState* running = nullptr; ///< That of the VM's context.
    Desk desk;
    StoredProperties settings;
    std::vector<lingo::Value> unsavedFiles;
    std::set<std::string> warnings; ///< Those that the host has been told.
    Polls polls;
    Suspension suspension;
    Errand errand;
};

/// Owns a playing movie's VM and parts. Only the owners of a world name it: all else goes through Parts.h.
class World final : public lingo::Environment {
public:
    World(movie::Movie movie, Host& host, MediaSource& media, PlaybackOptions options, lingo::AddWords addWords);

    static World& of(const lingo::Vm& vm) { return static_cast<World&>(vm.environment()); }

    MovieState& stage() const { return state.movies[0]; }
    /// Mixes the sound of all the movies up to a time.
    void mix(Time time);

    Host& host;
    MediaSource& media;
    const PlaybackOptions options;
    const lingo::AddWords addWords;
    lingo::Vm vm{*this};
    const Events events{vm.symbols()};
    WorldState state{ScriptSet(vm)};
    Observer* observer = nullptr;

private:
    void print(std::string_view line) override { host.print(line); }
    void warn(const std::string& message) override;
    void traceRoots(lingo::Heap& heap) override { state.trace(heap); }
    std::span<const Color> palette() const override { return state.running->movie.movie().settings().palette; }
    void noteContext() override;
};

} // namespace footlight::runtime
