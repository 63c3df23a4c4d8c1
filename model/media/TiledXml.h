#pragma once

#include "model/base/Result.h"

#include <QJsonObject>

namespace footlight::media {

/// A TMX map or a TSX tile set under the keys of Tiled's JSON format, so that one reader serves both.
Result<QJsonObject> tiledXmlAsJson(const QString& text);

} // namespace footlight::media
