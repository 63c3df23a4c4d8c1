#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

bool isSteppingActors(const lingo::Vm& vm);
/// Sends `stepFrame` to `the actorList`, unless that is under way.
void startActors(lingo::Vm& vm);
/// Sends a movie or frame event to the targets of timeouts.
void startTimeoutRelay(lingo::Vm& vm, lingo::Symbol event);

} // namespace footlight::runtime
