#pragma once

#include "model/movie/Movie.h"

#include <QStringList>

#include <functional>

/// Importing the maps of Tiled, the map editor.
namespace footlight::media {

/// A map that has been read, but is in no movie yet.
struct TiledMap {
    /// An image layer, or the tiles that one layer has from one tile set.
    struct Layer {
        std::string name;
        int picture = 0; ///< Among `pictures`.
        std::optional<movie::TileMap> tiles;
        Point corner;
        int blend = 100; ///< Zero for a hidden layer, whose tiles may be there only to be bumped into.
    };

    std::vector<movie::Member> pictures;
    std::vector<Layer> layers; ///< From back to front. There is at least one.
    std::vector<std::string> notes; ///< A sentence on each thing that did not come in as Tiled has it.
    QStringList files; ///< The canonical paths of its tile sets and pictures.
};

/// Reads a map in XML or JSON. Its animated tiles keep their speed at this tempo. An error gives the cause, but not the
/// file's name.
Result<TiledMap> readTiledMap(const QString& path, int tempo, const std::function<bool()>& isCancelled = {});

/// Where a layer's member belongs on the stage.
struct MapLayer {
    MemberId member;
    Point corner;
    int blend = 100;
};

struct AddedMap {
    movie::Movie movie;
    std::vector<MapLayer> layers; ///< From back to front.
};

/// Adds the tile maps, and those of the pictures that the movie does not have yet.
Result<AddedMap> addTiledMap(const movie::Movie& movie, const TiledMap& map, Slot from);

} // namespace footlight::media
