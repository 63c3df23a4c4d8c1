#include "model/media/TiledSources.h"

#include "model/media/Picture.h"
#include "model/media/TiledFile.h"
#include "model/media/TiledSurfaces.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonArray>

#include <numeric>

namespace footlight::media {

namespace {

Result<movie::File> withColorMadeClear(const movie::Member& member, const QColor& color)
{
    const Result<Picture> picture = Picture::open(member.as<movie::Bitmap>()->file.bytes);
    const Result<QImage> decoded = picture ? picture->decode(picture->size()) : picture.error();
    if (!decoded)
        return decoded.error();
    QImage image = decoded->convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()), color.rgb(), 0U);
    QBuffer png;
    image.save(&png, "png");
    return movie::File::of("media/" + member.name + ".png", png.data().toStdString());
}

/// A tile's frames are all as long, so one that Tiled shows for longer is repeated. False if there are too many.
bool animateTiledTile(movie::Tile& tile, const QJsonArray& animation, const TiledSet& set, int tempo)
{
    constexpr int longestFrame = 1000;
    std::vector<std::pair<int, int>> steps;
    int beat = 0;
    qint64 total = 0;
    for (const auto& frame : animation) {
        const int shown = frame[u"tileid"].toInt(-1);
        if (shown < 0 || shown >= std::min<qint64>(set.tileCount, movie::maxTiles))
            continue;
        const int length = std::clamp(toCoordinate(frame[u"duration"].toDouble() * tempo / 1000), 1, longestFrame);
        steps.emplace_back(shown, length);
        beat = std::gcd(beat, length);
        total += length;
    }
    if (beat == 0)
        return true;
    const bool fits = total / beat <= movie::maxTileFrames;
    tile.frameLength = fits ? beat : static_cast<int>((total + movie::maxTileFrames - 1) / movie::maxTileFrames);
    tile.frameLength = std::min(tile.frameLength, longestFrame);
    qint64 end = 0;
    for (const auto& [shown, length] : steps) {
        end += length;
        tile.frames.resize(std::min<qint64>((end + tile.frameLength / 2) / tile.frameLength, movie::maxTileFrames),
                           shown);
    }
    return std::ssize(steps) <= movie::maxTileFrames;
}

} // namespace

TiledSources::TiledSources(QString mapPath, int tempo, std::vector<std::string>& notes)
    : m_mapPath(std::move(mapPath))
    , m_tempo(tempo)
    , m_notes(notes)
{
}

Result<QJsonObject> TiledSources::readMap()
{
    return readTiledFile(m_mapPath, m_bytesLeft);
}

Result<TiledSet> TiledSources::readSet(const QJsonObject& entry, Size grid)
{
    const QString source = entry[u"source"].toString();
    const QString path = source.isEmpty() ? m_mapPath : findTiledReference(m_mapPath, source);
    const Result<QJsonObject> read = source.isEmpty() ? entry : readTiledFile(path, m_bytesLeft);
    if (!read)
        return Error{translated("its tile set “%1” cannot be used: %2", source.toStdString(), read.error().message)};
    const QJsonObject& json = *read;
    TiledSet set{.name = json[u"name"].toString(),
                 .blank = {.tileSize = {json[u"tilewidth"].toInt(), json[u"tileheight"].toInt()},
                           .margin = json[u"margin"].toInt(),
                           .spacing = json[u"spacing"].toInt()},
                 .offset = {json[u"tileoffset"][u"x"].toDouble(), json[u"tileoffset"][u"y"].toDouble()}};
    const std::string name = (set.name.isEmpty() ? source : set.name).toStdString();
    movie::TileMap& blank = set.blank;
    if (blank.tileSize.isEmpty() || std::min(blank.margin, blank.spacing) < 0
        || std::max(blank.margin, blank.spacing) > movie::maxTileSide)
        return Error{translated("its tile set “%1” is damaged", name)};
    if (json[u"image"].toString().isEmpty()) {
        m_notes.push_back(translated("The tiles of “%1” were left out, because it is a collection of images. Use a "
                                     "tile set that is cut from one picture file.",
                                     name));
        return set;
    }
    if (blank.tileSize != grid) {
        m_notes.push_back(translated("The tiles of “%1” were left out, because they are %2 × %3 and the map’s are "
                                     "%4 × %5. Cut its picture to the map’s size of tile.",
                                     name, blank.tileSize.width, blank.tileSize.height, grid.width, grid.height));
        return set;
    }
    const Result<int> picture = readPicture(json, path);
    if (!picture)
        return picture.error();
    set.picture = *picture;
    const Size size = Picture::open(m_pictures[*picture].as<movie::Bitmap>()->file.bytes)->size();
    blank.columns = blank.tilesIn(size).width;
    const int rows = (size.height - blank.margin + blank.spacing) / (grid.height + blank.spacing);
    set.tileCount = qint64{blank.columns} * rows;
    readTiles(json, set);
    return set;
}

void TiledSources::readTiles(const QJsonObject& json, TiledSet& set)
{
    using Surface = movie::Tile::Surface;
    bool hasOddShapes = false;
    bool hasLongAnimations = false;
    for (const auto& each : json[u"tiles"].toArray()) {
        const QJsonObject own = each.toObject();
        const int number = own[u"id"].toInt(-1);
        if (number < 0 || number >= std::min<qint64>(set.tileCount, movie::maxTiles))
            continue;
        movie::Tile tile{.surface = namedTiledSurface(own)};
        if (tile.surface <= Surface::Solid) {
            const std::optional<Surface> drawn = drawnTiledSurface(own, set.blank.tileSize);
            tile.surface = std::max(tile.surface, drawn.value_or(Surface::Solid));
            hasOddShapes = hasOddShapes || !drawn;
        }
        if (!animateTiledTile(tile, own[u"animation"].toArray(), set, m_tempo))
            hasLongAnimations = true;
        if (tile != movie::Tile())
            set.blank.tiles[number] = std::move(tile);
    }
    if (hasOddShapes) {
        m_notes.push_back(translated("Some tiles of “%1” have a collision shape that is no box, ledge or slope. "
                                     "They are solid all over.",
                                     set.name.toStdString()));
    }
    if (hasLongAnimations) {
        m_notes.push_back(translated("Some animated tiles of “%1” skip frames, because a tile can have at most %2.",
                                     set.name.toStdString(), movie::maxTileFrames));
    }
}

Result<int> TiledSources::readPicture(const QJsonObject& owner, const QString& referrer)
{
    const QString source = owner[u"image"].toString();
    const QFileInfo file(findTiledReference(referrer, source));
    const std::pair key{file.canonicalFilePath(), owner[u"transparentcolor"].toString().remove(u'#')};
    if (const auto known = m_pictureByPathAndColor.find(key); known != m_pictureByPathAndColor.end())
        return known->second;
    const auto failure = [&](const std::string& cause) {
        return Error{translated("its picture “%1” cannot be used: %2", source.toStdString(), cause)};
    };
    if (!file.isFile())
        return failure(translated("there is no such file"));
    m_bytesLeft -= file.size();
    if (m_bytesLeft < 0)
        return failure(translated("the map’s files are too large together"));
    if (likelyType(file.filePath()) != MemberType::Bitmap)
        return failure(translated("it is not a picture"));
    Result<movie::Member> member = importFile(file.filePath());
    if (!member || !member->as<movie::Bitmap>())
        return failure(member ? translated("it is not a picture") : member.error().message);
    if (const QColor clear = QColor::fromString(u'#' + key.second); clear.isValid()) {
        Result<movie::File> cleared = withColorMadeClear(*member, clear);
        if (!cleared)
            return failure(cleared.error().message);
        member->as<movie::Bitmap>()->file = *std::move(cleared);
    }
    m_pictures.push_back(*std::move(member));
    return m_pictureByPathAndColor[key] = static_cast<int>(m_pictures.size()) - 1;
}

QStringList TiledSources::files(const QJsonObject& map) const
{
    QStringList paths;
    for (const auto& entry : map[u"tilesets"].toArray()) {
        if (const QString source = entry[u"source"].toString(); !source.isEmpty())
            paths.append(QFileInfo(findTiledReference(m_mapPath, source)).canonicalFilePath());
    }
    for (const auto& [key, place] : m_pictureByPathAndColor)
        paths.append(key.first);
    paths.removeAll(QString());
    return paths;
}

} // namespace footlight::media
