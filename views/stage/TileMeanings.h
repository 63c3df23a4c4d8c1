#pragma once

#include "model/movie/TileMap.h"
#include "views/form/Subject.h"

#include <QString>

namespace footlight::views {

/// "Solid", "Slope up" and so on.
QString surfaceTitle(movie::Tile::Surface surface);

/// What one tile of a map's set does. A block whose edges join is edited as one.
Subject tileSubject(MemberId map, int tile, Size sheet);

} // namespace footlight::views
