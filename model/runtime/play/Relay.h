#pragma once

#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// Sends `stepFrame` to `the actorList`.
void startActors(World& world);
/// Sends a movie or frame event to the targets of timeouts.
void startTimeoutRelay(World& world, lingo::Symbol event);

/// When the next timeout is due, if there is one.
std::optional<Time> nextTimeout(const World& world);
/// Calls the handler of one timeout that is due. Gives false if none is.
bool startDueTimeout(World& world);

} // namespace footlight::runtime
