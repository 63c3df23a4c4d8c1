#pragma once

#include "model/base/Result.h"
#include "model/movie/TileMap.h"

#include <QJsonObject>

namespace footlight::media {

/// What Tiled has at one place of a layer.
struct TiledCell {
    std::uint32_t bits = 0;

    /// Counted from 1 through all the map's tile sets, and 0 for none.
    int number() const { return static_cast<int>(bits & 0x0fffffff); }
    /// The tile of one set, turned as this cell is.
    movie::TileCell showing(int tile) const;
};

/// A rectangle of a layer. Only a layer of an infinite map has several.
struct TiledChunk {
    Rect places;
    std::vector<TiledCell> cells; ///< Row by row.

    /// Calls `visit` with the place and the cell of each tile.
    template <typename Visit>
    void forEachTile(const Visit& visit) const
    {
        auto cell = cells.begin();
        for (int y = places.top; y < places.bottom; ++y) {
            for (int x = places.left; x < places.right; ++x, ++cell) {
                if (cell->number() != 0)
                    visit(Point{x, y}, *cell);
            }
        }
    }
};

/// Decodes a tile layer's data. `cellsLeft` is how many cells all the layers of one map may still have.
Result<std::vector<TiledChunk>> readTiledCells(const QJsonObject& layer, qint64& cellsLeft);

/// Fails for what is too large to be a tile map.
Result<void> checkTiledSize(Size tiles);
/// Takes the cells of this area from those that are left.
Result<void> takeTiledCells(qint64& cellsLeft, Size tiles);

} // namespace footlight::media
