#pragma once

#include "views/form/PropertyTable.h"
#include <QStringList>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

/// The rows of videos, and the cues of videos and sounds. `media` must outlive them.
PropertyTable<MemberId> videoRows(runtime::MediaSource& media);

} // namespace footlight::views
