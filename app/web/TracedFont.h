#pragma once

#include "model/text/Face.h"

namespace footlight::web {

/// A font of one letter, traced from how the browser draws it. A page cannot carry all that people may type, nor read
/// the device's fonts.
text::FontBytes tracedFont(std::u32string_view letter, bool bold);

} // namespace footlight::web
