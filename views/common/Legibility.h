#pragma once

#include "model/runtime/scene/DisplayList.h"

namespace footlight::views {

/// For new text, by what the picture shows about that place.
Color legibleAt(runtime::DisplayList picture, runtime::MediaSource& media, Point place);

} // namespace footlight::views
