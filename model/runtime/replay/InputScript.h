#pragma once

#include "model/base/Result.h"
#include "model/runtime/host/Input.h"

#include <string>
#include <string_view>
#include <vector>

namespace footlight::runtime {

struct Tape;

/// An event, and the frame in which it arrives, counting frames played from 1.
struct ScriptedEvent {
    int frame = 1;
    InputEvent event;
};

/// Reads the text of an input file, in any common encoding: one `FRAME EVENT [ARGUMENTS]` a line, and `#` comments.
/// The events are in order of frame, then of line. An error begins with `NAME:LINE:COLUMN: error:`.
Result<std::vector<ScriptedEvent>> parseInputScript(std::string_view bytes, const std::string& name = "input");

/// Whether an input file is a recording, whose first line beside comments is `recording 1`. Such a file also gives the
/// seed and the clock, as docs/rewind.md describes.
bool isRecording(std::string_view bytes);
Result<Tape> parseRecording(std::string_view bytes, const std::string& name = "input");
/// Edits are left out. `notes` become comments.
std::string recordingText(const Tape& tape, const std::vector<std::string>& notes = {});

} // namespace footlight::runtime
