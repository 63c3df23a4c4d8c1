#include "model/runtime/play/SavedGame.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/PropLists.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Jumps.h"
#include "model/runtime/play/Literals.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {
namespace {

/// Those that are remembered anyway are left out, or continuing would undo a high score.
std::vector<movie::Variable> variablesToSave(const movie::Movie& movie)
{
    std::vector<movie::Variable> all = movie.settings().variables;
    for (const movie::Variable& ofKit : movie::kitVariables()) {
        if (movie::findVariable(movie.settings().variables, ofKit.name) == &ofKit)
            all.push_back(ofKit);
    }
    std::erase_if(all, [](const movie::Variable& each) { return each.owner != movie::Variable::Owner::Movie; });
    return all;
}

/// None for an empty channel or a clone.
std::optional<std::string> firstMemberName(lingo::Vm& vm, Channel channel)
{
    const movie::Span* span = spritesOf(vm).at(channel).original == 0 ? spritesOf(vm).spanOf(channel) : nullptr;
    const movie::Member* member = span ? movieOf(vm).member(span->memberAt(span->start)) : nullptr;
    return member ? std::optional(member->name) : std::nullopt;
}

class GameSaving : public lingo::Task {
public:
    void resume(lingo::Vm& vm, lingo::Value) override
    {
        while (std::ssize(m_notes) < std::min(spritesOf(vm).last(), movie::maxChannel)) {
            const auto channel = static_cast<Channel>(m_notes.size() + 1);
            const bool isAsked
                = firstMemberName(vm, channel) && spriteHandles(vm, channel, {&eventsOf(vm).saveState, 1}, false);
            m_notes.push_back(isAsked ? lingo::Value::object(vm.heap().propList()) : lingo::Value());
            if (isAsked)
                return vm.start<Dispatch>(vm, eventsOf(vm).saveState, Route::toBehaviors(channel),
                                          std::span(&m_notes.back(), 1));
        }
        const Result<void> written
            = hostOf(vm).writeData(savedGameFile, format::savedGameJson(movieOf(vm), gameIn(vm)));
        if (!written)
            warn(vm, translated("The game was not saved: %1", written.error().message));
        vm.finish(lingo::Value::boolean(static_cast<bool>(written)));
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_notes); }

private:
    format::SavedGame gameIn(lingo::Vm& vm) const
    {
        const Frame frame = timelineOf(vm).frame();
        format::SavedGame game{.movie = liveMovieOf(vm).isHome() ? "" : liveMovieOf(vm).name(), .framesIn = frame - 1};
        for (const movie::Marker& marker : movieOf(vm).score().markers()) {
            if (marker.frame <= frame && movieOf(vm).score().markerNamed(marker.name) == &marker) {
                game.scene = marker.name;
                game.framesIn = frame - marker.frame;
            }
        }
        for (const movie::Variable& variable : variablesToSave(movieOf(vm)))
            game.variables.push_back({variable.name, toLiteral(vm, globalOf(vm, variable))});
        for (Channel channel = 1; channel <= std::ssize(m_notes); ++channel) {
            const lingo::PropList* own = spritesOf(vm).at(channel).variables;
            if (const std::optional<std::string> name = firstMemberName(vm, channel);
                name && (own || !m_notes[channel - 1].isVoid()))
                game.sprites.push_back({channel, *name, own ? toLiteral(vm, lingo::Value::object(own)) : Literal(),
                                        toLiteral(vm, m_notes[channel - 1])});
        }
        return game;
    }

    std::vector<lingo::Value> m_notes; ///< From channel 1.
};

Result<Destination> destinationOf(lingo::Vm& vm, const format::SavedGame& game)
{
    Destination destination;
    const LiveMovie& live = liveMovieOf(vm);
    if (game.movie.empty() && !live.isHome()) {
        destination = {live.home(), live.homeName()};
    } else if (!game.movie.empty() && !equalFolded(game.movie, live.name())) {
        if (game.movie.find_first_of("/\\:") != std::string::npos || game.movie.starts_with('.'))
            return Error{translated("“%1” is no name of a movie", game.movie)};
        Result<movie::Movie> opened = hostOf(vm).openMovie(game.movie);
        if (!opened)
            return opened.error();
        destination = {*std::move(opened), game.movie};
    }
    const movie::Score& score = destination.movie ? destination.movie->score() : live.movie().score();
    const movie::Marker* marker = score.markerNamed(game.scene);
    if (!marker && !game.scene.empty())
        return Error{translated("there is no longer a scene named “%1”", game.scene)};
    destination.frame = std::min((marker ? marker->frame : 1) + game.framesIn, score.lastFrame());
    return destination;
}

} // namespace

void startSavingGame(lingo::Vm& vm)
{
    vm.start<GameSaving>();
}

bool startContinuingGame(lingo::Vm& vm)
{
    const std::optional<std::string> bytes = hostOf(vm).readData(savedGameFile);
    if (!bytes)
        return false;
    const Result<format::SavedGame> game = format::readSavedGame(movieOf(vm), *bytes);
    Result<Destination> destination = game ? destinationOf(vm, *game) : game.error();
    if (!destination) {
        warn(vm, translated("The saved game cannot be continued: %1", destination.error().message));
        return false;
    }
    for (const movie::Variable& variable : variablesToSave(destination->movie.value_or(movieOf(vm)))) {
        if (const Literal* saved = movie::valueIn(game->variables, variable.name)) {
            const lingo::Value value = toValue(vm, *saved);
            globalOf(vm, variable) = value;
        }
    }
    savedSpritesOf(vm) = game->sprites;
    startGo(vm, *std::move(destination));
    return true;
}

void startRestoringSprites(lingo::Vm& vm)
{
    std::vector<Dispatch> messages;
    for (const format::SavedSprite& saved : std::exchange(savedSpritesOf(vm), {})) {
        if (firstMemberName(vm, saved.channel) != saved.member)
            continue;
        if (const lingo::Value own = toValue(vm, saved.variables); own.isPropList()) {
            for (const auto& [key, value] : own.asPropList()->entries())
                lingo::setOrAddEntry(vm, *variablesOfSprite(vm, saved.channel).asPropList(), key, value);
        }
        if (const lingo::Value notes = toValue(vm, saved.notes); notes.isPropList())
            messages.emplace_back(vm, eventsOf(vm).restoreState, Route::toBehaviors(saved.channel),
                                  std::span(&notes, 1));
    }
    if (!messages.empty())
        vm.start<SendAll>(std::move(messages));
}

} // namespace footlight::runtime
