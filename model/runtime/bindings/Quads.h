#pragma once

#include "model/runtime/play/References.h"

namespace footlight::runtime {

/// Poses a sprite on a list of four corners, or on the parallelogram that is nearest to them.
void setQuad(Vm& vm, Value sprite, Value corners);

} // namespace footlight::runtime
