#pragma once

#include "model/director/Draft.h"
#include "model/director/SourceFile.h"

namespace footlight::director {

/// The patterns from this one on are tiles, which have colors of their own.
inline constexpr int firstTile = 57;

/// Gives each shape its pattern, in black and white so that it takes its sprite's colors. A tile is cut from a bitmap,
/// so the members must be there first.
void givePatterns(const SourceFile& file, Draft& draft);

} // namespace footlight::director
