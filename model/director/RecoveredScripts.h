#pragma once

#include "model/director/CompiledScripts.h"
#include "model/director/Report.h"

#include <span>

/// Whole scripts as Lingo, from what they were compiled to. A handler that cannot be read is left empty, with a note.
namespace footlight::director {

/// Of a script and its factories.
std::string recoveredScript(std::span<const CompiledScript> scripts, const Notebook& notes);
/// From `on` to `end`. It declares its own globals, so it can stand in any script.
std::string recoveredHandler(const CompiledScript& script, const CompiledHandler& handler, const Notebook& notes);

} // namespace footlight::director
