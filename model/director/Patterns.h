#pragma once

#include "model/director/Draft.h"
#include "model/director/SourceFile.h"

namespace footlight::director {

/// The patterns from this one on are tiles, which have colors of their own.
inline constexpr int firstTile = 57;

/// Turns each shape that has a pattern into a picture, in black and white so that it takes its sprite's colors. The
/// picture has the size that its sprites have for longest, so the score must be there first.
void drawPatterns(const SourceFile& file, Draft& draft);

} // namespace footlight::director
