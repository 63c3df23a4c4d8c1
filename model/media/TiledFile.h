#pragma once

#include "model/base/Result.h"

#include <QJsonObject>

/// The files of Tiled, the map editor.
namespace footlight::media {

/// Whether it seems to be one of Tiled's maps or tile sets. It parses nothing.
bool isTiledFile(const QString& path);

/// A map or a tile set. One in XML comes as Tiled would have written it in JSON, except that a layer's data may be a
/// string of CSV. `bytesLeft` is what all the files of one map may still take.
Result<QJsonObject> readTiledFile(const QString& path, qint64& bytesLeft);

/// Where the file is that `referrer` names. A path from the top of a disk is some other computer's, so that file is
/// looked for beside the referrer, as is one that is not where the path says.
QString findTiledReference(const QString& referrer, QString reference);

} // namespace footlight::media
