#pragma once

#include "model/movie/Movie.h"

#include <set>

namespace footlight::runtime {

struct AnsweredMessage {
    std::string name;
    std::vector<MemberId> scripts;
};

/// The handlers in the movie that are worth sending to, in alphabetical order: not the player's own events, nor those
/// of parent scripts. A script with an "Answers:" comment offers only the handlers that it lists, and that work
/// without a value.
std::vector<AnsweredMessage> answeredMessages(const movie::Movie& movie);

/// The folded names of the messages that a script sends in case anything listens: those in its "Sends:" comment, and
/// the library's announcements, such as scoreChanged.
std::set<std::string> optionalMessages(std::string_view source);

} // namespace footlight::runtime
