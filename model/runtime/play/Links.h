#pragma once

#include "model/movie/TextRuns.h"
#include "model/runtime/play/Dispatch.h"

namespace footlight::runtime {

/// Has the host open a web or mail address. For any other it only warns.
void openAddress(lingo::Vm& vm, const std::string& address);

/// A link in the text that a sprite shows.
struct ShownLink {
    std::string target;
    movie::Letters letters;

    bool operator==(const ShownLink&) const = default;
};

/// As Lingo gives it: the numbers of its first and last characters.
lingo::Value rangeOf(lingo::Vm& vm, movie::Letters letters);

/// Sends the click's own events and then hyperlinkClicked, and follows the link if no handler takes that.
void startLinkClick(lingo::Vm& vm, std::vector<Dispatch> events, Channel channel, ShownLink link);

} // namespace footlight::runtime
