#pragma once

#include "model/format/SavedGameJson.h"
#include "model/lingo/vm/Vm.h"
#include "model/movie/Movie.h"
#include "model/runtime/host/Host.h"
#include "model/runtime/play/PlaybackOptions.h"
#include "model/runtime/play/Polls.h"

#include <functional>

namespace footlight::runtime {

// Built-ins and tasks are handed only a VM. These lead from it to the one part of the playing movie that they need,
// whose header they then include. How the parts are put together is known to `World` alone.

class Actors;
class Bodies;
struct CyclePlace;
class Defaults;
struct Desk;
struct Events;
struct GamePause;
struct InputState;
class LiveControls;
class LiveMovie;
class LiveVariables;
class MediaSource;
class Mixer;
class Observer;
struct PassedCues;
class SceneBuilder;
class ScriptSet;
class Sleepers;
class Sprites;
class StoredProperties;
class Timeline;
struct Timers;
struct VideoSprites;

/// Why the VM last paused, and what goes with that reason.
struct Suspension {
    Pause reason = Pause::Stopped;
    Time wakeTime{};
    std::string alertText;
};

/// Work from outside the movie that must wait until no handler is running. It gives false to be tried again later.
using Errand = std::function<bool(lingo::Vm&)>;

/// While it lasts, the functions below lead to the parts of another movie: the stage's for 0, or else a window's.
class InMovie {
public:
    InMovie(lingo::Vm& vm, int context)
        : m_vm(vm)
        , m_before(vm.context())
    {
        vm.turnTo(context);
    }
    ~InMovie() { m_vm.turnTo(m_before); }
    InMovie(const InMovie&) = delete;
    InMovie& operator=(const InMovie&) = delete;

private:
    lingo::Vm& m_vm;
    int m_before;
};

/// The timeline in which the running script's sprites and frames are counted, and its sprites.
Timeline& timelineOf(lingo::Vm& vm);
const Timeline& timelineOf(const lingo::Vm& vm);
Sprites& spritesOf(lingo::Vm& vm);
const Sprites& spritesOf(const lingo::Vm& vm);

LiveMovie& liveMovieOf(lingo::Vm& vm);
const LiveMovie& liveMovieOf(const lingo::Vm& vm);
/// The live movie as it stands.
const movie::Movie& movieOf(const lingo::Vm& vm);
InputState& inputOf(lingo::Vm& vm);
const InputState& inputOf(const lingo::Vm& vm);
/// Brought up to the present, which counts as a reading of the clock.
Mixer& mixerOf(lingo::Vm& vm);
VideoSprites& videosOf(lingo::Vm& vm);
PassedCues& passedCuesOf(lingo::Vm& vm);
SceneBuilder& sceneOf(lingo::Vm& vm);
ScriptSet& scriptsOf(lingo::Vm& vm);
Defaults& defaultsOf(lingo::Vm& vm);
Timers& timersOf(lingo::Vm& vm);
Sleepers& sleepersOf(lingo::Vm& vm);
LiveVariables& variablesOf(lingo::Vm& vm);
Actors& actorsOf(lingo::Vm& vm);
Bodies& bodiesOf(lingo::Vm& vm);
LiveControls& controlsOf(lingo::Vm& vm);
GamePause& gamePauseOf(lingo::Vm& vm);
CyclePlace& cycleOf(lingo::Vm& vm);
/// VOID on the stage.
lingo::Value windowOf(const lingo::Vm& vm);
/// What the sprites had saved of a game that is being continued, until its scene has begun.
std::vector<format::SavedSprite>& savedSpritesOf(lingo::Vm& vm);
/// Those of `the`, such as primary scripts, and of the stage. They outlast `go to movie`.
StoredProperties& settingsOf(lingo::Vm& vm);
lingo::Value& actorListOf(lingo::Vm& vm);
/// FileIO objects with writing that has not reached the host.
std::vector<lingo::Value>& unsavedFilesOf(lingo::Vm& vm);
/// Those made since an event reached the present handler.
Polls& pollsOf(lingo::Vm& vm);
Suspension& suspensionOf(lingo::Vm& vm);

// These are the same for all the movies.

const movie::Movie& stageMovieOf(const lingo::Vm& vm);
/// Its volume is that of the windows too.
Mixer& stageMixerOf(lingo::Vm& vm);
Desk& deskOf(lingo::Vm& vm);
const PlaybackOptions& optionsOf(const lingo::Vm& vm);
const Events& eventsOf(const lingo::Vm& vm);
Host& hostOf(lingo::Vm& vm);
MediaSource& mediaOf(lingo::Vm& vm);
/// Null for none.
Observer*& observerOf(lingo::Vm& vm);

// What concerns several parts at once.

/// Starts over with another movie, keeping globals, actors and persistent timeouts.
void openMovie(lingo::Vm& vm, movie::Movie movie, std::string name);
/// Makes the parts for a movie that is yet to be opened in a window. Gives 0 if there are too many.
int makeContextFor(lingo::Vm& vm, lingo::Value window);
/// Makes Playback::run return for this reason, once the present built-in or task step has.
void suspend(lingo::Vm& vm, Pause reason);
/// Tells the host once for each place and message.
void warn(lingo::Vm& vm, const std::string& message);
/// Does the errand that is waiting, if it can be done now. Call it between handlers.
bool runErrand(lingo::Vm& vm);

} // namespace footlight::runtime
