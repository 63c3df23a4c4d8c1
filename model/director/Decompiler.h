#pragma once

#include "model/director/CompiledScripts.h"

#include <set>

namespace footlight::director {

/// How many blocks of a compiled handler may stand one inside another. Each `else if` counts.
inline constexpr int deepestCompiledBlock = 500;

struct RecoveredBody {
    struct Line {
        int depth = 0;
        std::string text;
    };

    std::vector<Line> lines;
    std::set<std::string> globals; ///< Those that it uses.
    std::set<std::string> properties;
};

/// A handler's statements as Lingo, in the syntax of its version. Throws Damage.
RecoveredBody decompile(const CompiledScript& script, const CompiledHandler& handler);

} // namespace footlight::director
