#pragma once

#include "views/form/PropertyTable.h"

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

/// The rows of texts, fields and buttons' captions. `media` must outlive them.
PropertyTable<MemberId> textRows(runtime::MediaSource& media, const std::vector<std::string>& castFonts);

} // namespace footlight::views
