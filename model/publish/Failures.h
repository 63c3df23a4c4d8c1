#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/Result.h"

#include <functional>

/// How publishing ends early.
namespace footlight::publish {

/// Tells how much is done, from 0 to 1, and gives false once the work has been cancelled.
using Advance = std::function<bool(double)>;

inline Error cancellation()
{
    return {"it was cancelled", Error::Kind::Cancelled};
}

/// For a movie whose script does not compile or run.
inline Error scriptFailure(const Diagnostic& error)
{
    return {"the movie has a script error: " + toString(error), Error::Kind::ScriptFailed};
}

/// For a film in which a frame never ends, after so many have.
inline Error endlessFrame(const Diagnostic& error, int framesPlayed)
{
    const std::string before
        = framesPlayed > 0 ? ", only the " + std::to_string(framesPlayed) + " frames before this" : "";
    return {"the film would never end: " + toString(error) + ". Film a play-through" + before + " or the score alone",
            Error::Kind::ScriptFailed};
}

} // namespace footlight::publish
