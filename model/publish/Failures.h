#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/Result.h"
#include "model/base/Translation.h"

#include <functional>

/// How publishing ends early.
namespace footlight::publish {

/// Tells how much is done, from 0 to 1, and gives false once the work has been cancelled.
using Advance = std::function<bool(double)>;

/// For a movie whose script does not compile or run.
inline Error scriptFailure(const Diagnostic& error)
{
    return {translated("the movie has a script error: %1", toString(error)), Error::Kind::ScriptFailed};
}

/// For a film in which a frame never ends, after so many have.
inline Error endlessFrame(const Diagnostic& error, int framesPlayed)
{
    const std::string before = framesPlayed > 0 ? translated(", only the %1 frames before this", framesPlayed) : "";
    return {
        translated("the film would never end: %1. Film a play-through%2 or the score alone", toString(error), before),
        Error::Kind::ScriptFailed};
}

} // namespace footlight::publish
