#pragma once

#include "model/runtime/play/Actors.h"
#include "model/runtime/play/Bodies.h"
#include "model/runtime/play/CuePoints.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/Events.h"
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

/// All that playing changes, apart from the VM. A checkpoint is a copy of it, which goes back by assignment into the
/// world that it came from. Its parts may therefore point at one another.
struct WorldState {
    WorldState(lingo::Vm& vm, MediaSource& media, lingo::AddWords addWords);

    void open(movie::Movie next, std::string name);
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
    ScriptSet scripts;
    Defaults defaults;
    Timers timers;
    Sleepers sleepers;
    LiveVariables variables;
    StoredProperties settings;
    lingo::Value actorList;
    std::vector<lingo::Value> unsavedFiles;
    std::set<std::string> warnings; ///< Those that the host has been told.
    Polls polls;
    Suspension suspension;
    Errand errand;
    Actors actors;
    Bodies bodies;
    LiveControls controls;
    GamePause gamePause;
    std::vector<format::SavedSprite> savedSprites;
};

/// Owns a playing movie's VM and parts. Only the owners of a world name it: all else goes through Parts.h.
class World final : public lingo::Environment {
public:
    World(movie::Movie movie, Host& host, MediaSource& media, PlaybackOptions options, lingo::AddWords addWords);

    static World& of(const lingo::Vm& vm) { return static_cast<World&>(vm.environment()); }

    Host& host;
    MediaSource& media;
    const PlaybackOptions options;
    lingo::Vm vm{*this};
    const Events events{vm.symbols()};
    WorldState state;
    Observer* observer = nullptr;

private:
    void print(std::string_view line) override { host.print(line); }
    void warn(const std::string& message) override;
    void traceRoots(lingo::Heap& heap) override { state.trace(heap); }
    std::span<const Color> palette() const override { return state.movie.movie().settings().palette; }
};

} // namespace footlight::runtime
