#pragma once

#include "model/movie/Movie.h"

namespace footlight::format {

struct SavedSprite {
    Channel channel = 0;
    std::string member; ///< The name of what it began with, in case the movie has been edited since.
    Literal variables;
    Literal notes; ///< What its behaviors wrote down.
};

/// Where a player has got to.
struct SavedGame {
    std::string movie; ///< Empty for the one that was started.
    std::string scene; ///< A marker's name, or empty before the first.
    int framesIn = 0;
    std::vector<movie::Parameter> variables;
    std::vector<SavedSprite> sprites;
};

std::string savedGameJson(const movie::Movie& movie, const SavedGame& game);
Result<SavedGame> readSavedGame(const movie::Movie& movie, std::string_view bytes);

} // namespace footlight::format
