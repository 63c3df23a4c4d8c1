#pragma once

#include "model/movie/TileMap.h"

#include <optional>
#include <span>

/// Painting on tile maps.
namespace footlight::movie {

/// The first tile of the block with joining edges that this one is in, if it is in one.
std::optional<int> joiningBlockOf(const TileMap& map, int tile);
/// The tiles of that block, or else this one alone.
std::vector<int> tilesPaintedAs(const TileMap& map, int tile);

/// Puts a tile at each place, or with -1 erases, and joins the edges there. The map grows right and down as needed.
void paintTiles(TileMap& map, std::span<const Point> places, int tile);

std::vector<Point> placesAlong(Point from, Point to);
/// Both corners are included.
std::vector<Point> placesBetween(Point corner, Point opposite);
/// Those that can be reached from a place over tiles of its own kind.
std::vector<Point> placesJoinedTo(const TileMap& map, Point start);

} // namespace footlight::movie
