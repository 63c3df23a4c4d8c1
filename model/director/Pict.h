#pragma once

#include "model/director/Reader.h"
#include "model/director/Report.h"

namespace footlight::director {

/// Whether the bytes begin like a QuickDraw picture, without the 512 bytes that come first in a file.
bool isPict(const Reader& bytes);

/// A PNG file of the bitmaps in a QuickDraw picture, or a blank SVG if it has none. What else it draws is named in the
/// notes. Throws Damage.
std::string pictureOfPict(const Reader& bytes, const Notebook& notes);

} // namespace footlight::director
