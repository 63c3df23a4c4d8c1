#pragma once

#include "model/base/Geometry.h"
#include "model/base/Ids.h"
#include "model/movie/SharedTable.h"

#include <map>

namespace footlight::movie {

inline constexpr int maxMapSide = 2000; ///< In tiles.
inline constexpr int maxTileSide = 1024;
inline constexpr int maxTiles = 8191; ///< In one tile set.
inline constexpr int maxTileFrames = 64;

/// What one picture of a tile set does.
struct Tile {
    /// The gentle slopes take two tiles to rise by one.
    enum class Surface {
        None,
        Solid,
        OneWay,
        Ladder,
        Hurting,
        Rising,
        Falling,
        RisingLow,
        RisingHigh,
        FallingHigh,
        FallingLow
    };

    Surface surface = Surface::None;
    /// It is the top left of 4 × 4 tiles that are painted as one. Their columns are for a left edge, the middle, a
    /// right edge and both edges, and their rows likewise from the top.
    bool joinsEdges = false;
    std::vector<int> frames; ///< The tiles that it shows in turn. Empty for one that stands still.
    int frameLength = 4; ///< In frames of the movie.

    bool isSlope() const { return surface >= Surface::Rising; }
    bool operator==(const Tile&) const = default;
};

/// A tile at one place of a map.
struct TileCell {
    static constexpr std::uint16_t flipH = 1 << 15;
    static constexpr std::uint16_t flipV = 1 << 14;
    static constexpr std::uint16_t swapsAxes = 1 << 13; ///< Before the flips.

    std::uint16_t bits = 0;

    static TileCell of(int tile) { return {static_cast<std::uint16_t>(tile + 1)}; }
    /// Counted row by row from 0, and -1 for none.
    int tile() const { return (bits & maxTiles) - 1; }
    /// From a square of side 1 onto itself.
    Transform turning() const;
    bool operator==(const TileCell&) const = default;
};

/// The cells of a map, of which copies share all that they have in common.
class TileCells {
public:
    /// The place must be within the largest map.
    TileCell at(Point place) const
    {
        const Block* block = m_blocks.find(blockOf(place));
        return block ? (*block)[indexOf(place)] : TileCell();
    }
    void set(Point place, TileCell cell)
    {
        if (at(place) != cell)
            m_blocks.edit(blockOf(place))[indexOf(place)] = cell;
    }
    bool operator==(const TileCells& other) const;

private:
    static constexpr std::size_t side = 32;
    using Block = std::array<TileCell, side * side>;

    static std::size_t blockOf(Point place) { return place.y / side * (maxMapSide / side + 1) + place.x / side; }
    static std::size_t indexOf(Point place) { return place.y % side * side + place.x % side; }

    SharedTable<Block> m_blocks;
};

/// A grid of tiles, which are cut from one picture.
struct TileMap {
    MemberId picture;
    Size tileSize{32, 32};
    int margin = 0; ///< Round the picture's tiles,
    int spacing = 0; ///< and between them.
    int columns = 1; ///< Of the picture.
    std::map<int, Tile> tiles; ///< Those that do anything.
    Size size{20, 15}; ///< In tiles.
    TileCells cells;

    bool contains(Point place) const { return Rect::at({}, size).contains(place); }
    TileCell at(Point place) const { return contains(place) ? cells.at(place) : TileCell(); }
    const Tile& tile(int number) const;
    Size pixelSize() const { return {size.width * tileSize.width, size.height * tileSize.height}; }
    /// How many tiles a picture of this size holds, across and down.
    Size tilesIn(Size pictureSize) const;
    Rect rectInPicture(int number) const;
    /// The tile that stands in for this one after so many frames.
    int shownAfter(int number, int elapsed) const;
    /// Its looks can change only this often, in frames. Zero if they never do.
    int beat() const;
    /// The places that an area of it touches, given in tiles.
    Rect placesIn(const RectF& area) const { return area.enclosing().intersected(Rect::at({}, size)); }

    bool operator==(const TileMap&) const = default;
};

} // namespace footlight::movie
