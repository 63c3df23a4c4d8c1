#pragma once

#include "model/movie/TileMap.h"

#include <QJsonObject>

/// Tiled gives tiles no meaning of its own, so this goes by the ways in which its users do.
namespace footlight::media {

/// What the class of a tile or a layer says that it does, or else one of its properties that is true.
movie::Tile::Surface namedTiledSurface(const QJsonObject& tileOrLayer);

/// What a tile's collision shapes come to. None if it has none, and nothing if no surface is like them.
std::optional<movie::Tile::Surface> drawnTiledSurface(const QJsonObject& tile, Size tileSize);

} // namespace footlight::media
