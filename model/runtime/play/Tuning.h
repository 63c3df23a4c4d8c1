#pragma once

#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// Brings the edits in `world.tuning` into the playing movie, keeping its state: members, scripts, parameters and
/// spans. Call it between handlers. True if it has started a task, to tell the behaviors concerned.
bool startTuning(World& world);

} // namespace footlight::runtime
