#include "app/editor/commands/NewTileMaps.h"

#include "model/runtime/scene/MediaSource.h"

#include <numeric>

namespace footlight::app {

namespace {

/// How unlike the pixels on the two sides of the lines between tiles of this side are, on average.
double sharpnessOfSeams(const Pixels& pixels, int side)
{
    const auto difference = [](std::uint32_t first, std::uint32_t second) {
        int sum = 0;
        for (const int shift : {0, 8, 16, 24})
            sum += std::abs(static_cast<int>(first >> shift & 0xff) - static_cast<int>(second >> shift & 0xff));
        return sum;
    };
    double sum = 0;
    double count = 0;
    for (int y = 0; y < pixels.size.height; ++y) {
        for (int x = side; x < pixels.size.width; x += side, ++count)
            sum += difference(pixels.at(x - 1, y), pixels.at(x, y));
    }
    for (int y = side; y < pixels.size.height; y += side) {
        for (int x = 0; x < pixels.size.width; ++x, ++count)
            sum += difference(pixels.at(x, y - 1), pixels.at(x, y));
    }
    return sum / std::max(count, 1.0);
}

/// The least side that fits the picture and whose seams are about as sharp as any. Half the true side has every other
/// seam in the middle of a tile.
Size likelyTileSize(const Pixels* pixels, Size natural)
{
    constexpr int usualSide = 32;
    constexpr int leastSide = 8;
    constexpr int longestSide = 256;
    std::map<int, double> sharpness;
    double sharpest = 0;
    const int common = pixels && pixels->size == natural ? std::gcd(natural.width, natural.height) : 0;
    for (int side = leastSide; side <= std::min(common, longestSide); ++side) {
        if (common % side == 0)
            sharpest = std::max(sharpest, sharpness[side] = sharpnessOfSeams(*pixels, side));
    }
    for (const auto& [side, each] : sharpness) {
        if (each > 0.7 * sharpest)
            return {side, side};
    }
    return {std::clamp(natural.width, 1, usualSide), std::clamp(natural.height, 1, usualSide)};
}

/// Each of the Library's sets has a block of walls at its top left, and ends with four pictures of a liquid.
std::optional<std::map<int, movie::Tile>> tilesOfLibrarySet(std::string_view name)
{
    using enum movie::Tile::Surface;
    std::map<int, movie::Tile> tiles;
    if (name.starts_with(usualTileSet))
        tiles = {{4, {Rising}},      {5, {Falling}},      {6, {OneWay}},      {7, {Ladder}},   {12, {RisingLow}},
                 {13, {RisingHigh}}, {14, {FallingHigh}}, {15, {FallingLow}}, {20, {Hurting}}, {21, {Solid}}};
    else if (name.starts_with("Cellar Tiles"))
        tiles = {{20, {Hurting}}, {21, {Solid}}, {22, {Solid}}, {23, {Solid}}};
    else
        return std::nullopt;
    for (int part = 0; part < 16; ++part)
        tiles[part / 4 * 8 + part % 4] = {.surface = Solid, .joinsEdges = part == 0};
    const std::vector<int> liquid{28, 29, 30, 31};
    for (const int tile : liquid)
        tiles[tile].surface = Hurting;
    tiles[liquid.front()].frames = liquid;
    return tiles;
}

movie::TileMap tileSetOf(const movie::Movie& movie, runtime::MediaSource& media, const movie::Member& picture)
{
    for (const movie::Member* member : movie.members()) {
        if (const auto* other = member->as<movie::TileMap>(); other && other->picture == picture.id)
            return *other;
    }
    const Size natural = media.naturalSize(picture);
    if (const auto tiles = tilesOfLibrarySet(picture.name); tiles && natural == Size{256, 128})
        return {.picture = picture.id, .tileSize = {32, 32}, .columns = 8, .tiles = *tiles};
    movie::TileMap map{.picture = picture.id, .tileSize = likelyTileSize(media.pixels(picture).get(), natural)};
    map.columns = map.tilesIn(natural).width;
    return map;
}

} // namespace

movie::TileMap newTileMap(const movie::Movie& movie, runtime::MediaSource& media, const movie::Member& picture)
{
    const auto tilesOver
        = [](int length, int side) { return std::clamp((length + side - 1) / side, 1, movie::maxMapSide); };
    const Size stage = movie.settings().stageSize;
    movie::TileMap map = tileSetOf(movie, media, picture);
    map.cells = {};
    map.size = {tilesOver(stage.width, map.tileSize.width), tilesOver(stage.height, map.tileSize.height)};
    return map;
}

} // namespace footlight::app
