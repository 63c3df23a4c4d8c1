#pragma once

#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// `polls` has a bit for each kind of Poll, as `World::polled` does.
bool hasPolled(unsigned polls, Poll what);

/// Names the loop that keeps running the lines from `place` to `lastLine`, and what it waits for.
Diagnostic endlessLoopError(const movie::Movie& movie, Diagnostic place, int lastLine, unsigned polls);

} // namespace footlight::runtime
