#pragma once

#include "model/base/Ids.h"

#include <span>
#include <string>

namespace footlight::inline base {

enum class Severity { Warning, Error };

/// A problem in a script or a movie, with as much of its place as is known. Unknown numbers are zero.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string message;
    std::string file; ///< The script's path in the movie.
    int line = 0;
    int column = 0; ///< In characters, from 1.
    MemberId member; ///< The member that holds the script.
    Channel channel = 0; ///< The sprite whose behavior was running.
    Frame frame = 0;

    bool operator==(const Diagnostic&) const = default;
};

/// `FILE:LINE:COLUMN: error: what is wrong (sprite 3, frame 1)`, leaving out what is not known.
std::string toString(const Diagnostic& diagnostic);

bool hasErrors(std::span<const Diagnostic> diagnostics);

} // namespace footlight::inline base
