#include "views/stage/TileSets.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/TileEdits.h"

#include "views/document/Document.h"

#include <QPainter>

namespace footlight::views {

const movie::Member* selectedTileMap(const Document& document)
{
    const std::vector<SpanId>& spans = document.selection().spans;
    const movie::Span* span = spans.size() == 1 ? document.movie().span(spans.front()) : nullptr;
    const movie::Member* member = span && span->isSprite() && span->covers(document.frame())
                                      ? document.movie().member(span->memberAt(document.frame()))
                                      : nullptr;
    return member && member->as<movie::TileMap>() ? member : nullptr;
}

Result<movie::Movie> withTileMap(const movie::Movie& movie, MemberId id, movie::TileMap map)
{
    movie::Member member = *movie.member(id);
    const Size before = member.as<movie::TileMap>()->pixelSize();
    const Size after = map.pixelSize();
    member.content = std::move(map);
    Result<movie::Movie> edited = movie.withMember(std::move(member));
    if (before == after)
        return edited;
    const auto isSized = [id](const movie::Keyframe& each) { return each.pose.member == id && each.pose.size; };
    for (const movie::Span* span : movie.score().spans()) {
        if (!edited || std::ranges::none_of(span->keyframes, isSized))
            continue;
        movie::Span grown = *span;
        for (movie::Keyframe& keyframe : grown.keyframes) {
            if (isSized(keyframe))
                keyframe.pose.size
                    = Size{toCoordinate(1.0 * keyframe.pose.size->width * after.width / before.width),
                           toCoordinate(1.0 * keyframe.pose.size->height * after.height / before.height)};
        }
        edited = edited->withSpan(std::move(grown));
    }
    return edited;
}

void resizeMap(movie::TileMap& map, Size size)
{
    const Size before = std::exchange(map.size, size);
    const Size kept{std::min(before.width, size.width), std::min(before.height, size.height)};
    for (int y = 0; y < before.height; ++y) {
        for (int x = y < kept.height ? kept.width : 0; x < before.width; ++x)
            map.cells.set({x, y}, {});
    }
    // Erasing the empty places just beyond what was kept joins its edges anew.
    movie::paintTiles(map, movie::placesAlong({kept.width, 0}, {kept.width, kept.height}), -1);
    movie::paintTiles(map, movie::placesAlong({0, kept.height}, {kept.width, kept.height}), -1);
}

TileSheet::TileSheet(const movie::Movie& movie, media::MediaCache& media, const movie::TileMap& map, double scale)
    : m_cut{.tileSize = map.tileSize, .margin = map.margin, .spacing = map.spacing, .columns = map.columns}
{
    constexpr double longestSide = 4096;
    const movie::Member* picture = movie.member(map.picture);
    if (!picture || !picture->as<movie::Bitmap>())
        return;
    m_natural = media.naturalSize(*picture);
    if (m_natural.isEmpty())
        return;
    m_size = {map.columns, std::min(map.tilesIn(m_natural).height, movie::maxTiles / map.columns)};
    // A whole factor keeps each tile on pixels of its own.
    const int factor
        = std::max(std::min(qCeil(scale), qFloor(longestSide / std::max(m_natural.width, m_natural.height))), 1);
    m_image = media.image(*picture->as<movie::Bitmap>(), {m_natural.width * factor, m_natural.height * factor});
}

void TileSheet::paint(QPainter& painter, const QRectF& place, int tile) const
{
    if (m_image.isNull())
        return;
    const QRectF source
        = QTransform::fromScale(1.0 * m_image.width() / m_natural.width, 1.0 * m_image.height() / m_natural.height)
              .mapRect(QRectF(media::toQt(m_cut.rectInPicture(tile))));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < source.width());
    painter.drawImage(place, m_image, source);
}

} // namespace footlight::views
