#pragma once

#include "views/form/PropertyTable.h"
#include <QStringList>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

/// The rows of vector shapes, and the slices of pictures. `media` must outlive them.
PropertyTable<MemberId> vectorRows(runtime::MediaSource& media);

} // namespace footlight::views
