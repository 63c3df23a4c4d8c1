#pragma once

#include "model/format/ObjectReader.h"

/// A map's cells as one string for each row, such as "0*12 5 6*3": a cell's bits, and how often they come in a row.
namespace footlight::format {

/// Rows are short for what they fill, so the cells of a whole movie are limited.
inline constexpr std::int64_t maxFilledCells = 50'000'000;

/// Takes the cells that it fills from `allowance`.
void readTileRows(const std::vector<Node>& rows, movie::TileMap& map, std::int64_t& allowance);
/// What is empty at the end of a row, or of the map, is left out.
Json tileRowsJson(const movie::TileMap& map);

} // namespace footlight::format
