#pragma once

#include "model/base/Diagnostic.h"
#include "model/lingo/vm/Vm.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Runs what is typed into the Message window, on top of whatever the movie is in the middle of.
namespace footlight::runtime {

struct TypedOptions {
    /// Whether the text sees the variables of the handler that the movie has stopped in, if there is one.
    bool seesHandler = false;
    /// Asked every few thousand steps. The text is cut short once it says no.
    std::function<bool()> mayGoOn;
};

/// What `put` prints, and the value of a bare expression, go to the playback's host instead.
struct TypedOutcome {
    /// Errors and warnings. Those in the text itself have no place.
    std::vector<Diagnostic> problems;
    std::optional<std::string> alert; ///< The first; later ones are printed.
    bool hasRun = false; ///< It compiled.
    bool changedStage = false;
    bool halts = false; ///< It asked for the movie to end, which is left to the caller.
};

/// Takes statements or one expression. Variables that it makes are globals. Whatever happens, the handlers that were
/// running are left to go on as they would have. Breakpoints are passed by.
TypedOutcome runTyped(lingo::Vm& vm, std::string_view text, const TypedOptions& options);

} // namespace footlight::runtime
