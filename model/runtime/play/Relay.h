#pragma once

#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// Sends `stepFrame` to `the actorList`.
void startActors(World& world);
/// Sends a movie or frame event to the targets of timeouts.
void startTimeoutRelay(World& world, lingo::Symbol event);

} // namespace footlight::runtime
