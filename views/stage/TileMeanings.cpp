#include "views/stage/TileMeanings.h"

#include "model/movie/cast/TileEdits.h"
#include "views/form/PropertyTable.h"
#include "views/stage/TileSets.h"

#include <QCoreApplication>
#include <numeric>

namespace footlight::views {

namespace {

class TileTable {
    Q_DECLARE_TR_FUNCTIONS(TileTable)

public:
    struct Item {
        MemberId map;
        int tile = 0;
        Size sheet;
    };

    /// In the order of `Tile::Surface`.
    static QStringList surfaceTitles()
    {
        return {tr("Decoration"),      tr("Solid"),
                tr("Jump-through"),    tr("Ladder"),
                tr("Hurts"),           tr("Slope up"),
                tr("Slope down"),      tr("Gentle up, low"),
                tr("Gentle up, high"), tr("Gentle down, high"),
                tr("Gentle down, low")};
    }

    static PropertyTable<Item> rows() { return {surface(), joining(), length(), pace()}; }

private:
    using Row = PropertyRow<Item>;
    using Map = movie::TileMap;
    using Reader = std::function<std::optional<int>(const Map&, int tile)>;
    using Writer = std::function<Result<void>(Map&, const Item&, int value)>;

    static Row row(PropertySpec spec, const Reader& get, const Writer& set)
    {
        return {std::move(spec),
                [get](const movie::Movie& movie, const Item& item) {
                    const movie::Member* member = movie.member(item.map);
                    const std::optional<int> value
                        = member && member->as<Map>() ? get(*member->as<Map>(), item.tile) : std::nullopt;
                    return value ? std::optional(Literal{*value}) : std::nullopt;
                },
                [set](const movie::Movie& movie, const Item& item, const Literal& value) -> Result<movie::Movie> {
                    Map map = *movie.member(item.map)->as<Map>();
                    if (const Result<void> done = set(map, item, fromLiteral<int>(value)); !done)
                        return done.error();
                    std::erase_if(map.tiles, [](const auto& each) { return each.second == movie::Tile(); });
                    return withTileMap(movie, item.map, std::move(map));
                }};
    }

    static void setSurface(Map& map, int tile, movie::Tile::Surface surface)
    {
        for (const int each : movie::tilesPaintedAs(map, tile))
            map.tiles[each].surface = surface;
    }

    static Row surface()
    {
        PropertySpec spec = makeSpec("tileSurface", tr("Surface"), PropertyKind::Integer,
                                     tr("What the tile is to a character. One can jump up through a jump-through tile "
                                        "and stand on it. A gentle slope takes two tiles, a low and a high one."));
        for (const QString& title : surfaceTitles())
            spec.choices.push_back({{static_cast<int>(spec.choices.size())}, title.toStdString()});
        return row(
            std::move(spec), [](const Map& map, int tile) { return static_cast<int>(map.tile(tile).surface); },
            [](Map& map, const Item& item, int value) {
                setSurface(map, item.tile, static_cast<movie::Tile::Surface>(value));
                return Result<void>();
            });
    }

    static Result<void> setJoining(Map& map, const Item& item, int joins)
    {
        constexpr int side = 4;
        const Point corner{item.tile % map.columns, item.tile / map.columns};
        if (joins != 0 && !Rect::at({}, item.sheet).contains(Rect::at(corner, {side, side})))
            return Error{tr("Edges join in a block of 4 × 4 tiles. Choose the top left tile of one.").toStdString()};
        // Two blocks that overlap have a corner of one in the other.
        for (const int offset : {side - 1, (side - 1) * map.columns, (side - 1) * (map.columns + 1)}) {
            if (joins != 0 && movie::joiningBlockOf(map, item.tile + offset))
                return Error{tr("Some of those 4 × 4 tiles are in another block already.").toStdString()};
        }
        map.tiles[item.tile].joinsEdges = joins != 0;
        setSurface(map, item.tile, map.tile(item.tile).surface);
        return {};
    }

    static Row joining()
    {
        return row(
            makeSpec("tileJoinsEdges", tr("Joins edges"), PropertyKind::Boolean,
                     tr("The 4 × 4 tiles that begin here are painted as one, and each place gets the tile whose edges "
                        "suit its neighbors.")),
            [](const Map& map, int tile) { return map.tile(tile).joinsEdges ? 1 : 0; }, setJoining);
    }

    static Row length()
    {
        return row(
            makeSpec("tileFrames", tr("Pictures"), PropertyKind::Frame,
                     tr("More than 1 animates it: it shows itself and the tiles after it in turn.")),
            [](const Map& map, int tile) {
                const int count = std::max(static_cast<int>(map.tile(tile).frames.size()), 1);
                return map.tile(tile).joinsEdges ? std::nullopt : std::optional(count);
            },
            [](Map& map, const Item& item, int value) {
                const int count
                    = std::min({value, movie::maxTileFrames, item.sheet.width * item.sheet.height - item.tile});
                std::vector<int>& frames = map.tiles[item.tile].frames;
                frames.resize(count > 1 ? count : 0);
                std::iota(frames.begin(), frames.end(), item.tile);
                return Result<void>();
            });
    }

    static Row pace()
    {
        return row(
            makeSpec("tileFrameLength", tr("Frames each"), PropertyKind::Integer,
                     tr("How long each picture stays. Fewer frames are faster."), {}, {{1, 60}}),
            [](const Map& map, int tile) {
                return map.tile(tile).frames.empty() ? std::nullopt : std::optional(map.tile(tile).frameLength);
            },
            [](Map& map, const Item& item, int value) {
                map.tiles[item.tile].frameLength = value;
                return Result<void>();
            });
    }
};

} // namespace

QString surfaceTitle(movie::Tile::Surface surface)
{
    return TileTable::surfaceTitles().at(static_cast<int>(surface));
}

Subject tileSubject(MemberId map, int tile, Size sheet)
{
    return tableSubject(TileTable::rows(), {TileTable::Item{map, tile, sheet}});
}

} // namespace footlight::views
