#pragma once

#include "model/runtime/scene/DisplayList.h"

namespace footlight::runtime {

/// The particles of an emitter's item, in its local space. Each is worked out from its number and its age, so there is
/// nothing to keep from frame to frame, and they draw on no script's random numbers.
std::vector<DisplayItem> particlesOf(const DisplayItem& source, const Look& look, const movie::Movie& movie,
                                     MediaSource& media);

} // namespace footlight::runtime
