#include "model/media/TiledMap.h"

#include "model/media/TiledCells.h"
#include "model/media/TiledSources.h"
#include "model/media/TiledSurfaces.h"
#include "model/movie/cast/CastEdits.h"

#include <QFileInfo>
#include <QJsonArray>

namespace footlight::media {

namespace {

constexpr int mostTiledLayers = 250;
/// What sixteen layers of the largest size have.
constexpr qint64 mostTiledCells = qint64{16} * movie::maxMapSide * movie::maxMapSide;

/// A layer that is no group, with what the groups round it add.
struct TiledLeaf {
    QJsonObject json;
    PointF offset;
    double opacity = 1;
    std::vector<TiledChunk> chunks;

    std::string name() const { return json.value(u"name").toString().toStdString(); }
};

Error tooManyTiledLayers()
{
    return {translated("it has more than %1 layers or tile sets", mostTiledLayers)};
}

class TiledMapReader {
public:
    TiledMapReader(const QString& path, int tempo, std::function<bool()> isCancelled)
        : m_name(QFileInfo(path).completeBaseName().toStdString())
        , m_isCancelled(std::move(isCancelled))
        , m_sources(path, tempo, m_map.notes)
    {
    }

    Result<TiledMap> read()
    {
        const Result<QJsonObject> json = m_sources.readMap();
        if (const Result<void> begun = json ? readHead(*json) : json.error(); !begun)
            return begun.error();
        if (const Result<void> gathered = gather(json->value(u"layers").toArray(), {}); !gathered)
            return gathered.error();
        if (const Result<void> checked = checkTiledSize(m_places.size()); !checked)
            return checked.error();
        for (const TiledLeaf& leaf : m_leaves) {
            if (isCancelled())
                return Error::cancellation();
            if (const Result<void> added = leaf.chunks.empty() ? addPicture(leaf) : addTiles(leaf); !added)
                return added.error();
        }
        if (m_map.layers.empty()) {
            return Error{m_map.notes.empty() ? translated("it has no tiles")
                                             : translated("nothing in it can be used. %1", m_map.notes.back())};
        }
        m_map.pictures = m_sources.pictures();
        m_map.files = m_sources.files(*json);
        return std::move(m_map);
    }

private:
    bool isCancelled() const { return m_isCancelled && m_isCancelled(); }

    Result<void> readHead(const QJsonObject& json)
    {
        const QString orientation = json[u"orientation"].toString();
        if (orientation.isEmpty()) {
            return Error{json.contains(u"tilewidth") ? translated("it is a tile set. Import a map that uses it")
                                                     : translated("it is not one of Tiled’s maps")};
        }
        if (orientation != u"orthogonal") {
            return Error{translated("it is %1, and only orthogonal maps, whose tiles stand in plain rows, can be "
                                    "imported",
                                    orientation.toStdString())};
        }
        m_grid = {json[u"tilewidth"].toInt(), json[u"tileheight"].toInt()};
        if (m_grid.isEmpty() || std::max(m_grid.width, m_grid.height) > movie::maxTileSide) {
            return Error{translated("its tiles are %1 × %2 pixels, and a side must be from 1 to %3", m_grid.width,
                                    m_grid.height, movie::maxTileSide)};
        }
        for (const auto& entry : json[u"tilesets"].toArray()) {
            m_entries[std::max(entry[u"firstgid"].toInt(), 1)] = entry.toObject();
            if (m_entries.size() > mostTiledLayers)
                return tooManyTiledLayers();
        }
        m_isInfinite = json[u"infinite"].toBool() || json[u"infinite"].toInt() != 0;
        if (!m_isInfinite)
            m_places
                = Rect::at({}, {toCoordinate(json[u"width"].toDouble()), toCoordinate(json[u"height"].toDouble())});
        return checkTiledSize(m_places.size());
    }

    Result<void> gather(const QJsonArray& layers, const TiledLeaf& group)
    {
        for (const auto& each : layers) {
            const QJsonObject json = each.toObject();
            const double opacity = json[u"visible"].toBool(true) ? json[u"opacity"].toDouble(1) : 0;
            TiledLeaf leaf{json, group.offset + PointF{json[u"offsetx"].toDouble(), json[u"offsety"].toDouble()},
                           group.opacity * opacity};
            if (++m_layersSeen > mostTiledLayers)
                return tooManyTiledLayers();
            if (isCancelled())
                return Error::cancellation();
            const QString type = json[u"type"].toString();
            if (type == u"objectgroup") {
                if (!json[u"objects"].toArray().isEmpty()) {
                    m_map.notes.push_back(translated(
                        "The object layer “%1” was left out. Place its objects as sprites on the Stage.", leaf.name()));
                }
                continue;
            }
            noteEffects(leaf);
            if (Result<void> done = type == u"group" ? gather(json[u"layers"].toArray(), leaf) : keep(std::move(leaf));
                !done)
                return done;
        }
        return {};
    }

    void noteEffects(const TiledLeaf& leaf)
    {
        const QJsonObject& json = leaf.json;
        const auto isOn = [&](QStringView key) { return json[key].toBool() || json[key].toInt() != 0; };
        if (json[u"parallaxx"].toDouble(1) != 1 || json[u"parallaxy"].toDouble(1) != 1 || isOn(u"repeatx")
            || isOn(u"repeaty")) {
            m_map.notes.push_back(translated("The layer “%1” scrolls at its own rate or repeats. For that, drop the "
                                             "Library’s Scroll Layer on its sprite.",
                                             leaf.name()));
        }
        if (json.contains(u"tintcolor"))
            m_map.notes.push_back(translated("The layer “%1” came without its tint.", leaf.name()));
    }

    /// Keeps a layer of tiles or an image layer, unless it is empty.
    Result<void> keep(TiledLeaf leaf)
    {
        const QJsonObject json = leaf.json;
        // An empty layer of an infinite map has a size, but nothing to fill it.
        const bool isBlank = m_isInfinite && !json.contains(u"chunks");
        if (json[u"type"].toString() == u"tilelayer" && !isBlank) {
            Result<std::vector<TiledChunk>> chunks = readTiledCells(json, m_cellsLeftToRead);
            if (!chunks)
                return Error{translated("its layer “%1” cannot be used: %2", leaf.name(), chunks.error().message)};
            leaf.chunks = *std::move(chunks);
        }
        for (const TiledChunk& chunk : leaf.chunks) {
            chunk.forEachTile([this](Point place, TiledCell) {
                if (!m_places.contains(place))
                    m_places = m_places.isEmpty() ? Rect::at(place, {1, 1}) : m_places.united(Rect::at(place, {1, 1}));
            });
        }
        if (!leaf.chunks.empty() || !json[u"image"].toString().isEmpty())
            m_leaves.push_back(std::move(leaf));
        return {};
    }

    TiledMap::Layer layerOf(const TiledLeaf& leaf, int picture, PointF shift) const
    {
        return {.name = leaf.name().empty() ? m_name : m_name + ' ' + leaf.name(),
                .picture = picture,
                .corner = (leaf.offset + shift).rounded(),
                .blend = std::clamp(toCoordinate(leaf.opacity * 100), 0, 100)};
    }

    Result<void> addPicture(const TiledLeaf& leaf)
    {
        const Result<int> picture = m_sources.readPicture(leaf.json);
        if (!picture)
            return picture.error();
        const PointF origin{1.0 * m_places.left * m_grid.width, 1.0 * m_places.top * m_grid.height};
        m_map.layers.push_back(layerOf(leaf, *picture, PointF() - origin));
        return {};
    }

    /// The greatest tile that the layer has from each set, by the set's first number. Strays are under 0.
    std::map<int, int> setsUsedBy(const TiledLeaf& leaf) const
    {
        std::map<int, int> used;
        for (const TiledChunk& chunk : leaf.chunks) {
            chunk.forEachTile([&](Point, TiledCell cell) {
                const int first = firstOfSetWith(cell);
                used[first] = std::max(used[first], cell.number() - first);
            });
        }
        return used;
    }

    int firstOfSetWith(TiledCell cell) const
    {
        const auto after = m_entries.upper_bound(cell.number());
        return after == m_entries.begin() ? 0 : std::prev(after)->first;
    }

    Result<void> addTiles(const TiledLeaf& leaf)
    {
        const std::map<int, int> used = setsUsedBy(leaf);
        bool hasStrays = used.contains(0);
        for (const auto& [first, greatest] : used) {
            if (first == 0)
                continue;
            if (!m_sets.contains(first)) {
                Result<TiledSet> read = m_sources.readSet(m_entries.at(first), m_grid);
                if (!read)
                    return read.error();
                m_sets.emplace(first, *std::move(read));
            }
            const TiledSet& set = m_sets.at(first);
            if (set.picture < 0)
                continue;
            if (greatest >= movie::maxTiles && set.tileCount > movie::maxTiles) {
                return Error{translated("its tile set “%1” has %2 tiles, and only the first %3 of a set can be used",
                                        set.name.toStdString(), set.tileCount, movie::maxTiles)};
            }
            if (Result<void> taken = takeTiledCells(m_cellsLeftToMake, m_places.size()); !taken)
                return taken;
            if (m_map.layers.size() >= mostTiledLayers)
                return tooManyTiledLayers();
            hasStrays = hasStrays || greatest >= set.tileCount;
            TiledMap::Layer& layer = m_map.layers.emplace_back(layerOf(leaf, set.picture, set.offset));
            layer.tiles = tilesOf(leaf, first);
            if (used.size() > 1)
                layer.name += ' ' + set.name.toStdString();
        }
        if (hasStrays) {
            m_map.notes.push_back(
                translated("Some tiles of the layer “%1” are in no tile set, and were left out.", leaf.name()));
        }
        return {};
    }

    movie::TileMap tilesOf(const TiledLeaf& leaf, int first) const
    {
        const TiledSet& set = m_sets.at(first);
        const movie::Tile::Surface surface = namedTiledSurface(leaf.json);
        movie::TileMap map = set.blank;
        map.size = m_places.size();
        for (const TiledChunk& chunk : leaf.chunks) {
            chunk.forEachTile([&](Point place, TiledCell cell) {
                const int tile = cell.number() - first;
                if (tile < 0 || tile >= set.tileCount || firstOfSetWith(cell) != first)
                    return;
                map.cells.set(place - m_places.topLeft(), cell.showing(tile));
                if (surface != movie::Tile::Surface::None && map.tile(tile).surface == movie::Tile::Surface::None)
                    map.tiles[tile].surface = surface;
            });
        }
        return map;
    }

    std::string m_name;
    std::function<bool()> m_isCancelled;
    TiledMap m_map;
    TiledSources m_sources;
    Size m_grid;
    bool m_isInfinite = false;
    Rect m_places; ///< What every layer covers, in Tiled's numbering.
    std::map<int, QJsonObject> m_entries; ///< The map's tile sets, by the number of their first tile,
    std::map<int, TiledSet> m_sets; ///< and those of them that have been needed.
    std::vector<TiledLeaf> m_leaves;
    int m_layersSeen = 0;
    qint64 m_cellsLeftToRead = mostTiledCells;
    qint64 m_cellsLeftToMake = mostTiledCells;
};

} // namespace

Result<TiledMap> readTiledMap(const QString& path, int tempo, const std::function<bool()>& isCancelled)
{
    return TiledMapReader(path, tempo, isCancelled).read();
}

Result<AddedMap> addTiledMap(const movie::Movie& movie, const TiledMap& map, Slot from)
{
    AddedMap result{movie};
    std::vector<MemberId> pictures;
    for (const movie::Member& picture : map.pictures) {
        Result<movie::AddedMember> added = movie::addOrReuseMember(result.movie, picture, from);
        if (!added)
            return added.error();
        result.movie = std::move(added->movie);
        pictures.push_back(added->id);
    }
    for (const TiledMap::Layer& layer : map.layers) {
        MapLayer& placed = result.layers.emplace_back(MapLayer{pictures[layer.picture], layer.corner, layer.blend});
        if (!layer.tiles)
            continue;
        movie::Member member{.name = movie::unusedMemberName(result.movie, layer.name), .content = *layer.tiles};
        member.as<movie::TileMap>()->picture = placed.member;
        Result<movie::AddedMember> added = movie::addMember(result.movie, std::move(member), from);
        if (!added)
            return added.error();
        result.movie = std::move(added->movie);
        placed.member = added->id;
    }
    return result;
}

} // namespace footlight::media
