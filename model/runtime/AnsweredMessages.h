#pragma once

#include "model/movie/Movie.h"

namespace footlight::runtime {

struct AnsweredMessage {
    std::string name;
    std::vector<MemberId> scripts;
};

/// The handlers in the movie that are worth sending to, in alphabetical order: not the player's own events, nor those
/// of parent scripts. A script with an "Answers:" comment offers only the handlers that it lists.
std::vector<AnsweredMessage> answeredMessages(const movie::Movie& movie);

} // namespace footlight::runtime
