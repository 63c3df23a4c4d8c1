#pragma once

#include "model/movie/Movie.h"

#include <set>

namespace footlight::runtime {

struct AnsweredMessage {
    std::string name;
    std::vector<MemberId> scripts;
};

/// The handlers in the movie that a designer can send to, in alphabetical order: not the player's own events, nor those
/// of parent scripts, nor those that need a value or give one. A script offers those that its "Answers:" comment lists,
/// and without one those that it does not call for itself.
std::vector<AnsweredMessage> answeredMessages(const movie::Movie& movie);

/// The folded names of the messages that a script sends in case anything listens: those in its "Sends:" comment, and
/// the library's announcements, such as scoreChanged.
std::set<std::string> optionalMessages(std::string_view source);

} // namespace footlight::runtime
