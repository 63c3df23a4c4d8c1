#pragma once

#include "model/runtime/host/Host.h"
#include "model/runtime/imaging/StageCanvas.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/PlaybackOptions.h"
#include "model/runtime/play/ScoreSounds.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/play/StoredProperties.h"
#include "model/runtime/play/Trails.h"

#include <set>

namespace footlight::runtime {

class Defaults;
class Observer;

/// What a waiting loop may ask about again and again.
enum class Poll { Clock, Sound, Input };

struct Playhead {
    Frame frame = 1;
    Frame lastFrame = 1;
    int tempo = 30;
    int puppetTempo = 0; ///< Stands in for the score's until its next rate. Zero for none.
    std::optional<movie::Transition> transition; ///< For the next frame that is drawn.
    Time shownAt{};
    std::uint64_t pressesWhenShown = 0;
    bool hasArrived = false; ///< A frame of this movie has been drawn.
    double frameEnd = 0; ///< In microseconds, with its fraction, so that rounding does not add up.
    Time heldUntil{}; ///< By `delay`.
    bool hasJumped = false; ///< A `go` has run since the frame cycle last cleared this.
    bool staysOnFrame = false; ///< `go the frame` ran in enterFrame.
    bool hasExited = false; ///< exitFrame has been sent since the frame was entered.
    bool isPaused = false; ///< By the `pause` command.
    std::uint64_t movieSerial = 0; ///< Counts the movies opened.
};

/// The wait after which timeOut is sent, and what starts it over.
struct Inactivity {
    Time since{};
    int length = 10800; ///< In ticks.
    bool endsOnClick = true;
    bool endsOnKey = true;
    bool endsOnPlay = false;
};

/// How a click may switch a check box or radio button. The numbers are Lingo's.
enum class CheckBoxAccess { OnAndOff = 0, OnlyOn = 1, Never = 2 };

/// The editor's movie, on its way into the one that is playing.
struct Tuning {
    std::string movieName; ///< Edits wait while another movie plays.
    movie::Movie reached;
    std::optional<movie::Movie> wanted;
};

/// The part of a World that a checkpoint copies by assignment. New state belongs here, where it is copied unasked.
class WorldState {
public:
    PlaybackOptions options;
    movie::Movie movie;
    movie::Movie opened; ///< Before scripts changed it.
    Playhead playhead;
    Tuning tuning;
    ScoreSounds scoreSounds;
    Trails trails;
    InputState input;

    lingo::Value actorList;
    std::vector<lingo::Value> timeouts;
    StoredProperties settings; ///< Those of `the`, such as primary scripts, and of the stage.
    StoredProperties movieSettings; ///< Those of casts, members and channels, which end with the movie.
    /// The live image of each member whose image a script has asked for.
    std::map<MemberId, lingo::Value> memberImages;
    StageCanvas canvas;
    /// FileIO objects with writing that has not reached the host.
    std::vector<lingo::Value> unsavedFiles;
    /// The name that `member` last failed to find, which its reference cannot hold, for the error that may follow.
    std::string missingName;
    /// What `the currentSpriteNum` is when no message is being sent.
    Channel probedChannel = 0;
    Cursor cursor = Cursor::Default;
    Time timerStart{};
    Inactivity inactivity;
    CheckBoxAccess checkBoxAccess = CheckBoxAccess::OnAndOff;
    bool beepsOnStrayClick = false;
    bool isUpdateLocked = false;
    unsigned polled = 0; ///< The Polls, as bits, made since an event reached the present handler.

    Pause pauseReason = Pause::Stopped;
    DisplayList picture;
    Time wakeTime{};
    std::string alertText;

protected:
    friend class WorldCopy;
    friend class WorldHash;

    Mixer m_mixer;
    std::map<std::pair<int, std::string>, MemberId> m_membersByName;
    std::set<std::string> m_warnings;
};

/// The whole state of a playing movie, which its tasks and Lingo's bindings work on. Playback and the probe own one.
class World : public lingo::Environment, public WorldState {
public:
    World(movie::Movie movie, Host& host, MediaSource& media, PlaybackOptions options, lingo::AddWords addWords);
    ~World() override;

    static World& of(lingo::Vm& vm) { return static_cast<World&>(vm.environment()); }

    void print(std::string_view line) override { host.print(line); }
    void traceRoots(lingo::Heap& heap) override;
    std::span<const Color> palette() const override { return movie.settings().palette; }

    /// Starts over with another movie, keeping globals, actors and persistent timeouts.
    void open(movie::Movie next, std::string name);
    /// False while another movie plays than the one that it began with. That one's ids mean nothing to the editor.
    bool playsFirstMovie() const { return options.movieName == tuning.movieName; }
    /// The errors of all the movie's scripts.
    std::vector<Diagnostic> compileAll();

    /// Makes Playback::run return for this reason, once the present built-in or task step has.
    void pause(Pause reason);
    /// Adds the sprite and frame that were running.
    Diagnostic placed(Diagnostic diagnostic) const;
    /// Tells the host once for each place and message.
    void warn(const std::string& message) override;
    /// Takes in an event from the host.
    void takeInput(const InputEvent& event);

    /// Tells the host when a handler asks again, and lets it see input that has come meanwhile.
    void poll(Poll what);
    std::int64_t milliseconds() { return std::chrono::duration_cast<std::chrono::milliseconds>(host.now()).count(); }
    /// The mixer, brought up to the present.
    Mixer& sound();
    /// Keeps the sound going, without its counting as a reading of the clock.
    void mixSound() { m_mixer.advance(host.soundTime(), host); }

    const movie::Member* memberNamed(std::string_view name, int cast = 0);
    /// Replaces or adds a member in the playing copy of the movie.
    void putMember(movie::Member member);
    void eraseMember(MemberId id);
    /// Call it at once after changing `movie` in any other way.
    void noteMovieEdited();
    /// Shows on their members what scripts have drawn on members' images.
    void publishImages();

    /// Makes a picture that of the stage as it stands.
    void drawInto(DisplayList& current);
    /// Starts waiting sounds and draws the stage.
    void draw();

    // What cannot be assigned. WorldCopy copies those of them that are state.
    Host& host;
    MediaSource& media;
    const lingo::AddWords addWords;
    lingo::Vm vm{*this};
    const Events events{vm.symbols()};
    ScriptSet scripts{vm};
    Sprites sprites{movie, media};
    std::unique_ptr<Defaults> defaults;
    Observer* observer = nullptr; ///< Checkpoints leave it as it is.
};

} // namespace footlight::runtime
