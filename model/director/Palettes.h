#pragma once

#include "model/director/Reader.h"

#include <vector>

namespace footlight::director {

using Palette = std::vector<Color>;

inline constexpr int macPaletteId = -1;

/// One of Director's own palettes, with 2^depth colours. Empty for one whose colours are not known.
Palette builtInPalette(int id, int depth, int version);

/// A palette member's colours.
Palette readPalette(const Reader& chunk);

/// The colours in the GIMP's text format, which paint programs read.
std::string paletteFile(const Palette& palette);

} // namespace footlight::director
