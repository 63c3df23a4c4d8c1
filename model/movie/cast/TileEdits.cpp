#include "model/movie/cast/TileEdits.h"

namespace footlight::movie {

namespace {

constexpr int joiningSide = 4;
constexpr Point fourNeighbors[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr Rect largestMap{0, 0, maxMapSide, maxMapSide};

/// For each tile, the first of its joining block, or else -1.
class JoiningBlocks {
public:
    explicit JoiningBlocks(const TileMap& map)
        : m_firsts(maxTiles + 1, -1)
    {
        for (const auto& [first, tile] : map.tiles) {
            if (!tile.joinsEdges || first % map.columns + joiningSide > map.columns
                || first + (joiningSide - 1) * map.columns + joiningSide > maxTiles)
                continue;
            for (int part = 0; part < joiningSide * joiningSide; ++part)
                m_firsts[1 + first + part / joiningSide * map.columns + part % joiningSide] = first;
        }
    }

    int of(int tile) const { return m_firsts[tile + 1]; }

private:
    std::vector<int> m_firsts;
};

void joinEdgesAt(TileMap& map, const JoiningBlocks& blocks, Point place)
{
    const int block = blocks.of(map.at(place).tile());
    if (block < 0)
        return;
    // Ground runs on beyond the map, and into slopes.
    const auto runsOn = [&](Point way) {
        const int tile = map.at(place + way).tile();
        return !map.contains(place + way) || blocks.of(tile) == block || map.tile(tile).isSlope();
    };
    const auto choice = [](bool before, bool after) { return before ? (after ? 1 : 2) : (after ? 0 : 3); };
    map.cells.set(place, TileCell::of(block + choice(runsOn({0, -1}), runsOn({0, 1})) * map.columns
                                      + choice(runsOn({-1, 0}), runsOn({1, 0}))));
}

} // namespace

std::optional<int> joiningBlockOf(const TileMap& map, int tile)
{
    const int first = JoiningBlocks(map).of(tile);
    return first < 0 ? std::nullopt : std::optional(first);
}

std::vector<int> tilesPaintedAs(const TileMap& map, int tile)
{
    const JoiningBlocks blocks(map);
    std::vector<int> tiles;
    for (int each = 0; each < maxTiles; ++each) {
        if (each == tile || (blocks.of(tile) >= 0 && blocks.of(each) == blocks.of(tile)))
            tiles.push_back(each);
    }
    return tiles;
}

void paintTiles(TileMap& map, std::span<const Point> places, int tile)
{
    const Size before = map.size;
    for (const Point place : places) {
        if (!largestMap.contains(place) || (tile < 0 && !map.contains(place)))
            continue;
        map.size = {std::max(map.size.width, place.x + 1), std::max(map.size.height, place.y + 1)};
        map.cells.set(place, TileCell::of(tile));
    }
    const JoiningBlocks blocks(map);
    for (const Point place : places) {
        joinEdgesAt(map, blocks, place);
        for (const Point way : fourNeighbors)
            joinEdgesAt(map, blocks, place + way);
    }
    for (int y = 0; map.size.width > before.width && y < before.height; ++y)
        joinEdgesAt(map, blocks, {before.width - 1, y});
    for (int x = 0; map.size.height > before.height && x < before.width; ++x)
        joinEdgesAt(map, blocks, {x, before.height - 1});
}

std::vector<Point> placesAlong(Point from, Point to)
{
    const Point way = to - from;
    const int steps = std::min(std::max(std::abs(way.x), std::abs(way.y)), 2 * maxMapSide);
    std::vector<Point> places{from};
    for (int step = 1; step <= steps; ++step)
        places.push_back(from + (PointF(way) * (1.0 * step / steps)).rounded());
    return places;
}

std::vector<Point> placesBetween(Point corner, Point opposite)
{
    const Rect area = Rect::at(corner, {1, 1}).united(Rect::at(opposite, {1, 1})).intersected(largestMap);
    std::vector<Point> places;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x)
            places.push_back({x, y});
    }
    return places;
}

std::vector<Point> placesJoinedTo(const TileMap& map, Point start)
{
    const JoiningBlocks blocks(map);
    const auto kindAt = [&](Point place) {
        const int tile = map.at(place).tile();
        return blocks.of(tile) < 0 ? tile : blocks.of(tile);
    };
    std::vector<bool> isFound(static_cast<std::size_t>(map.size.width) * map.size.height);
    std::vector<Point> places;
    const auto reach = [&](Point place) {
        if (!map.contains(place) || isFound[place.y * map.size.width + place.x] || kindAt(place) != kindAt(start))
            return;
        isFound[place.y * map.size.width + place.x] = true;
        places.push_back(place);
    };
    reach(start);
    for (std::size_t next = 0; next < places.size();) {
        const Point from = places[next++];
        for (const Point way : fourNeighbors)
            reach(from + way);
    }
    return places;
}

} // namespace footlight::movie
