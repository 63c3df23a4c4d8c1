#pragma once

#include "model/base/Ids.h"
#include "model/lingo/vm/Vm.h"

#include <optional>
#include <string>
#include <vector>

/// Looks into a playing movie between runs. Nothing here runs Lingo or changes the movie.
namespace footlight::runtime {

struct LiveProperty {
    std::string name;
    std::string value; ///< As `put` shows it, but on one line, and cut short if it is long.
};

struct LiveBehavior {
    std::string name;
    MemberId script;
    std::vector<LiveProperty> properties; ///< Its own, then its ancestors'.
};

/// The instances on a span's sprite, those that scripts added included. None while the playhead is outside the span.
std::optional<std::vector<LiveBehavior>> liveBehaviors(lingo::Vm& vm, SpanId span);

struct RunningHandler {
    std::string name;
    std::string script;
    MemberId member;
    int line = 0;
};

/// From the outermost inwards, up to a few hundred.
std::vector<RunningHandler> runningHandlers(lingo::Vm& vm);

} // namespace footlight::runtime
