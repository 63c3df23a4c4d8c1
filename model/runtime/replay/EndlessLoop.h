#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// Names the loop that keeps running the lines from `place` to `lastLine`, and what it waits for.
Diagnostic endlessLoopError(const movie::Movie& movie, Diagnostic place, int lastLine, Polls polls);

} // namespace footlight::runtime
