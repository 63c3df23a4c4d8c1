#pragma once

#include "model/movie/Movie.h"

namespace footlight::runtime {

/// Another number or name for one literal in a script.
struct ScriptFix {
    MemberId script;
    int line = 0;
    int column = 0; ///< Of the literal's first character, which may be its quote or its `#`.
    std::string before; ///< Without those.
    std::string after;

    bool operator==(const ScriptFix&) const = default;
};

/// Fails if the literal is no longer there.
Result<movie::Movie> applyFix(const movie::Movie& movie, const ScriptFix& fix);

} // namespace footlight::runtime
