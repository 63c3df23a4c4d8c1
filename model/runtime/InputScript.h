#pragma once

#include "model/base/Result.h"
#include "model/runtime/Input.h"

#include <string_view>
#include <vector>

namespace footlight::runtime {

/// An event, and the frame in which it arrives, counting frames played from 1.
struct ScriptedEvent {
    int frame = 1;
    InputEvent event;
};

/// Reads the text of an input file, in any common encoding: one `FRAME EVENT [ARGUMENTS]` a line, and `#` comments.
/// The events are in order of frame, then of line. An error begins with `NAME:LINE:COLUMN: error:`.
Result<std::vector<ScriptedEvent>> parseInputScript(std::string_view bytes, const std::string& name = "input");

} // namespace footlight::runtime
