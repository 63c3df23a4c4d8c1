#include "model/format/SavedGameJson.h"

#include "model/base/Encoding.h"
#include "model/format/ValueJson.h"

#include <nlohmann/json.hpp>

namespace footlight::format {
namespace {

constexpr int savedGameVersion = 1;

SavedGame savedGameIn(ObjectReader object, const Finders& find)
{
    SavedGame game;
    int version = 0;
    object.always("savedGame", version, Bounds{1, savedGameVersion});
    if (version == 0)
        object.node().expected(translated("a saved game"));
    object.always("movie", game.movie);
    object.always("scene", game.scene);
    object.always("framesIn", game.framesIn, Bounds{0, movie::maxFrame});
    for (const Node& variable : object.items("variables")) {
        const std::vector<Node> pair = variable.items(2);
        game.variables.push_back({pair[0].as<std::string>(), readValue(pair[1], find)});
    }
    for (const Node& sprite : object.items("sprites")) {
        const std::vector<Node> parts = sprite.items(4);
        game.sprites.push_back({parts[0].as<int>(Bounds{1, movie::maxChannel}), parts[1].as<std::string>(),
                                readValue(parts[2], find), readValue(parts[3], find)});
    }
    return game;
}

} // namespace

std::string savedGameJson(const movie::Movie& movie, const SavedGame& game)
{
    Json json;
    json["savedGame"] = savedGameVersion;
    json["movie"] = game.movie;
    json["scene"] = game.scene;
    json["framesIn"] = game.framesIn;
    for (const auto& [name, value] : game.variables)
        json["variables"].push_back(Json::array({name, valueJson(movie, value)}));
    for (const auto& [channel, member, variables, notes] : game.sprites)
        json["sprites"].push_back(Json::array({channel, member, valueJson(movie, variables), valueJson(movie, notes)}));
    return oneLine(json) + '\n';
}

Result<SavedGame> readSavedGame(const movie::Movie& movie, std::string_view bytes)
{
    const Result<Json> json = parseJson(decodeText(bytes));
    if (!json)
        return json.error();
    try {
        return savedGameIn(ObjectReader({&*json}),
                           {[&](Slot slot) { return movie.memberAt(slot) ? movie.memberAt(slot)->id : MemberId(); },
                            [](Channel, Frame) { return SpanId(); }});
    } catch (const FormatError& failure) {
        return Error{failure.what()};
    }
}

} // namespace footlight::format
