#pragma once

#include "model/movie/Movie.h"

#include <QImage>

class QPainter;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// The member that the one selected sprite shows at the playhead, if that is a tile map. Otherwise null.
const movie::Member* selectedTileMap(const Document& document);

/// Sprites that have a size of their own grow and shrink with the map, so that its tiles stay as large as they were.
Result<movie::Movie> withTileMap(const movie::Movie& movie, MemberId id, movie::TileMap map);
/// What then lies outside it is gone.
void resizeMap(movie::TileMap& map, Size size);

/// The tiles of a map's picture, to be shown one by one.
class TileSheet {
public:
    TileSheet() = default;
    /// Sharp up to `scale` times its own size.
    TileSheet(const movie::Movie& movie, media::MediaCache& media, const movie::TileMap& map, double scale);

    /// In tiles. Empty when the map has no picture.
    Size size() const { return m_size; }
    void paint(QPainter& painter, const QRectF& place, int tile) const;

private:
    movie::TileMap m_cut; ///< It has no cells.
    Size m_natural;
    Size m_size;
    QImage m_image;
};

} // namespace footlight::views
