#include "model/movie/TileMap.h"

#include <numeric>

namespace footlight::movie {

Transform TileCell::turning() const
{
    const Transform swap = (bits & swapsAxes) != 0 ? Transform{0, 1, 1, 0} : Transform();
    const double across = (bits & flipH) != 0 ? 1 : 0;
    const double down = (bits & flipV) != 0 ? 1 : 0;
    return swap.then({1 - 2 * across, 0, 0, 1 - 2 * down, across, down});
}

bool TileCells::operator==(const TileCells& other) const
{
    static constexpr Block empty{};
    bool isSame = true;
    m_blocks.forEachDifference(other.m_blocks, [&](std::size_t index) {
        const Block* own = m_blocks.find(index);
        const Block* others = other.m_blocks.find(index);
        isSame = isSame && (own ? *own : empty) == (others ? *others : empty);
    });
    return isSame;
}

const Tile& TileMap::tile(int number) const
{
    static const Tile plain;
    const auto found = tiles.find(number);
    return found == tiles.end() ? plain : found->second;
}

Size TileMap::tilesIn(Size pictureSize) const
{
    const auto count = [this](int length, int side) {
        return std::clamp((length - margin + spacing) / (side + spacing), 1, maxTiles);
    };
    const int across = count(pictureSize.width, tileSize.width);
    return {across, std::min(count(pictureSize.height, tileSize.height), maxTiles / across)};
}

Rect TileMap::rectInPicture(int number) const
{
    return Rect::at({margin + number % columns * (tileSize.width + spacing),
                     margin + number / columns * (tileSize.height + spacing)},
                    tileSize);
}

int TileMap::shownAfter(int number, int elapsed) const
{
    const Tile& own = tile(number);
    return own.frames.empty() ? number : own.frames[std::max(elapsed, 0) / own.frameLength % own.frames.size()];
}

int TileMap::beat() const
{
    int frames = 0;
    for (const auto& [number, each] : tiles)
        frames = each.frames.empty() ? frames : std::gcd(frames, each.frameLength);
    return frames;
}

} // namespace footlight::movie
