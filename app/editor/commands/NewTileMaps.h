#pragma once

#include "model/movie/Movie.h"

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::app {

/// The Library's picture that a tile map has when no other is chosen.
inline constexpr char usualTileSet[] = "Meadow Tiles";

/// A blank map that covers the stage. Its tiles are cut from the picture, and do what they do in any map that has that
/// picture already. Failing that, their size is a guess.
movie::TileMap newTileMap(const movie::Movie& movie, runtime::MediaSource& media, const movie::Member& picture);

} // namespace footlight::app
