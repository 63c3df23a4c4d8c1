#pragma once

#include "views/form/PropertyTable.h"
#include <QStringList>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

/// The rows of push buttons. `media` must outlive them.
PropertyTable<MemberId> buttonRows(runtime::MediaSource& media);

} // namespace footlight::views
