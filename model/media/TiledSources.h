#pragma once

#include "model/base/Result.h"
#include "model/media/Import.h"
#include "model/movie/Member.h"

#include <QJsonObject>

#include <map>

namespace footlight::media {

/// A tile set that is cut from one picture.
struct TiledSet {
    QString name;
    int picture = -1; ///< Among the sources' pictures. Negative for a set whose tiles cannot be used.
    movie::TileMap blank; ///< What each map that uses the set starts as.
    qint64 tileCount = 0;
    PointF offset;
};

/// Reads the tile sets and pictures that a map refers to. No other kind of file gets into a movie through a map.
class TiledSources {
public:
    /// `notes` is told of all that does not come in as Tiled has it.
    TiledSources(QString mapPath, int tempo, std::vector<std::string>& notes);

    Result<QJsonObject> readMap();
    /// `entry` is one of the map's `tilesets`, and `grid` the size of the map's tiles.
    Result<TiledSet> readSet(const QJsonObject& entry, Size grid);
    /// The place of an image layer's picture among `pictures`.
    Result<int> readPicture(const QJsonObject& layer) { return readPicture(layer, m_mapPath); }
    /// The files that go with the map, whether or not it has needed them.
    QStringList files(const QJsonObject& map) const;

    const std::vector<movie::Member>& pictures() const { return m_pictures; }

private:
    Result<int> readPicture(const QJsonObject& owner, const QString& referrer);
    void readTiles(const QJsonObject& json, TiledSet& set);

    QString m_mapPath;
    int m_tempo;
    std::vector<std::string>& m_notes;
    qint64 m_bytesLeft = maxImportBytes;
    std::vector<movie::Member> m_pictures;
    std::map<std::pair<QString, QString>, int> m_pictureByPathAndColor;
};

} // namespace footlight::media
