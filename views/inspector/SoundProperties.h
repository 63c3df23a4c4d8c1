#pragma once

#include "views/form/PropertyTable.h"

namespace footlight::views {

/// The trim, the volume and the fades of a sound's span or a video's sprite.
PropertyTable<SpanId> soundCueRows();

} // namespace footlight::views
