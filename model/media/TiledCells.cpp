#include "model/media/TiledCells.h"

#include "model/media/Inflate.h"

#include <QJsonArray>
#include <QStringTokenizer>
#include <QtEndian>

namespace footlight::media {

namespace {

using TiledCellList = std::vector<TiledCell>;

Error damagedTiledData()
{
    return {translated("its tiles are damaged")};
}

Result<TiledCellList> tiledCellsOfArray(const QJsonArray& numbers)
{
    TiledCellList cells;
    cells.reserve(numbers.size());
    for (const auto& each : numbers) {
        const qint64 number = each.toInteger(-1);
        if (!std::in_range<std::uint32_t>(number))
            return damagedTiledData();
        cells.push_back({static_cast<std::uint32_t>(number)});
    }
    return cells;
}

Result<TiledCellList> tiledCellsOfCsv(const QString& text)
{
    TiledCellList cells;
    for (const QStringView each : qTokenize(QStringView(text).trimmed(), u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        cells.push_back({each.trimmed().toUInt(&isNumber)});
        if (!isNumber)
            return damagedTiledData();
    }
    return cells;
}

Result<TiledCellList> tiledCellsOfBase64(const QString& text, const QString& compression, qsizetype count)
{
    constexpr qsizetype cellBytes = 4;
    Result<QByteArray> bytes = QByteArray::fromBase64(text.toLatin1());
    if (compression == u"zlib" || compression == u"gzip") {
        bytes = inflated(*bytes, (count + 1) * cellBytes);
    } else if (!compression.isEmpty()) {
        return Error{translated("it is compressed with %1. In Tiled, choose Map > Map Properties, set Tile Layer "
                                "Format to CSV, and save the map again",
                                compression.toStdString())};
    }
    if (!bytes)
        return bytes.error();
    TiledCellList cells(bytes->size() / cellBytes);
    for (qsizetype index = 0; index < std::ssize(cells); ++index)
        cells[index].bits = qFromLittleEndian<std::uint32_t>(bytes->constData() + index * cellBytes);
    return cells;
}

Result<TiledCellList> decodedTiledCells(const QJsonObject& layer, const QJsonValue& data, qsizetype count)
{
    const QString encoding = layer[u"encoding"].toString();
    if (data.isArray())
        return tiledCellsOfArray(data.toArray());
    if (encoding == u"base64")
        return tiledCellsOfBase64(data.toString(), layer[u"compression"].toString(), count);
    if (encoding.isEmpty() || encoding == u"csv")
        return tiledCellsOfCsv(data.toString());
    return Error{translated("it is encoded as %1. In Tiled, choose Map > Map Properties, set Tile Layer Format to "
                            "CSV, and save the map again",
                            encoding.toStdString())};
}

} // namespace

movie::TileCell TiledCell::showing(int tile) const
{
    // Tiled's top three bits mean the same as ours.
    constexpr auto turns = movie::TileCell::flipH | movie::TileCell::flipV | movie::TileCell::swapsAxes;
    return {static_cast<std::uint16_t>(movie::TileCell::of(tile).bits | (bits >> 16 & turns))};
}

Result<std::vector<TiledChunk>> readTiledCells(const QJsonObject& layer, qint64& cellsLeft)
{
    const bool isInChunks = layer.contains(u"chunks");
    std::vector<TiledChunk> chunks;
    for (const auto& each : isInChunks ? layer[u"chunks"].toArray() : QJsonArray{layer}) {
        const QJsonObject chunk = each.toObject();
        const auto whole = [&](QStringView key) { return toCoordinate(chunk[key].toDouble()); };
        const Size size{whole(u"width"), whole(u"height")};
        if (const Result<void> taken = takeTiledCells(cellsLeft, size); !taken)
            return taken.error();
        const qsizetype count = qsizetype{size.width} * size.height;
        Result<TiledCellList> cells = decodedTiledCells(layer, chunk[u"data"], count);
        if (!cells)
            return cells.error();
        if (std::ssize(*cells) != count)
            return damagedTiledData();
        chunks.push_back({Rect::at({whole(u"x"), whole(u"y")}, size), *std::move(cells)});
    }
    return chunks;
}

Result<void> checkTiledSize(Size tiles)
{
    if (tiles.width < 0 || tiles.height < 0)
        return damagedTiledData();
    if (tiles.width > movie::maxMapSide || tiles.height > movie::maxMapSide) {
        return Error{translated("it is %1 × %2 tiles, and a map can be at most %3 × %3", tiles.width, tiles.height,
                                movie::maxMapSide)};
    }
    return {};
}

Result<void> takeTiledCells(qint64& cellsLeft, Size tiles)
{
    if (Result<void> checked = checkTiledSize(tiles); !checked)
        return checked;
    cellsLeft -= qint64{tiles.width} * tiles.height;
    if (cellsLeft < 0)
        return Error{translated("the map has too many layers for its size. Merge some of them in Tiled")};
    return {};
}

} // namespace footlight::media
