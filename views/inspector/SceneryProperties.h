#pragma once

#include "views/form/PropertyTable.h"
#include <QStringList>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

/// The rows of tile maps, particles and cameras. `media` must outlive them.
PropertyTable<MemberId> sceneryRows(runtime::MediaSource& media);

/// "Sparks", "Smoke" and so on, in the order of `Emitter::Preset`.
QStringList particlePresetTitles();

} // namespace footlight::views
