#pragma once

#include "model/director/Reader.h"

#include <vector>

namespace footlight::director {

using Palette = std::vector<Color>;

inline constexpr int macPaletteId = -1;

/// One of Director's own palettes, with 2^depth colors. Empty for one whose colors are not known.
Palette builtInPalette(int id, int depth, int version);

/// A palette member's colors.
Palette readPalette(const Reader& chunk);

/// The colors in the GIMP's text format, which paint programs read.
std::string paletteFile(const Palette& palette);

} // namespace footlight::director
