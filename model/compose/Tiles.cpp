#include "model/compose/Tiles.h"

namespace footlight::compose {

void addTiles(std::vector<draw::Quad>& quads, Pictures& pictures, const runtime::DisplayItem& item,
              const Placement& own, const Rect& seen)
{
    const movie::TileMap& map = *item.member->as<movie::TileMap>();
    const auto* bitmap = item.mask ? item.mask->as<movie::Bitmap>() : nullptr;
    const Placement grid{layOver(map.size, item.glide.value_or(RectF::of(item.rect)), own.toTarget)};
    const std::optional<Transform> toTiles = grid.toTarget.inverted();
    if (!bitmap || !toTiles)
        return;

    // Seen from far off, one tile stands for its neighbors.
    constexpr double leastSide = 5;
    const int stride = std::min(wholePixelsOf(leastSide / std::min(grid.zoom().x, grid.zoom().y)), movie::maxMapSide);
    const Size side{wholePixelsOf(grid.zoom().x * stride), wholePixelsOf(grid.zoom().y * stride)};
    const auto [natural, isVector, halvings] = pictures.facts(*bitmap);
    const Size wanted{wholePixelsOf(1.0 * natural.width * side.width / map.tileSize.width),
                      wholePixelsOf(1.0 * natural.height * side.height / map.tileSize.height)};
    const Pictures::Ready set = pictures.ready(*bitmap, wanted, {item.style});
    if (!set.texture)
        return;
    const Transform toTexture = Transform::fitting(RectF::of(Rect::at({}, natural)), RectF::of(set.texture->rect()));
    const bool isCrisp = bitmap->smoothing == movie::Smoothing::Crisp
                         || (bitmap->smoothing == movie::Smoothing::Automatic && !isVector
                             && (set.isPixelArt || side.width % map.tileSize.width == 0));
    const draw::Paint paint{set.tint(item.style), item.style.ink, own.opacity};

    constexpr RectF unit{0, 0, 1, 1};
    const Rect places = map.placesIn(toTiles->bounds(RectF::of(seen).grown(1)));
    for (int y = places.top - places.top % stride; y < places.bottom; y += stride) {
        for (int x = places.left - places.left % stride; x < places.right; x += stride) {
            const movie::TileCell cell = map.at({x, y});
            const Rect source
                = cell.tile() < 0
                      ? Rect()
                      : toTexture.bounds(RectF::of(map.rectInPicture(map.shownAfter(cell.tile(), item.elapsed))))
                            .snapped()
                            .intersected(set.texture->rect());
            if (source.isEmpty())
                continue;
            const RectF block = RectF::of(Rect::at({x, y}, {stride, stride}).intersected(Rect::at({}, map.size)));
            Transform place = Transform::fitting(unit, block).then(grid.toTarget);
            if (grid.isSquare()) {
                // Neighbors then share an edge of whole pixels, and leave no seam.
                const RectF exact = place.bounds(unit);
                place = place.then(Transform::fitting(exact, RectF::of(exact.snapped())));
            }
            place = Transform::fitting(RectF::of(source), unit).then(cell.turning()).then(place);
            // Rounding in all that must not cost a tile at its own size the quick way of drawing it.
            for (double* part : {&place.m11, &place.m12, &place.m21, &place.m22, &place.dx, &place.dy})
                *part = std::abs(*part - toCoordinate(*part)) < 1e-7 ? toCoordinate(*part) : *part;
            quads.push_back({.texture = set.texture,
                             .source = source,
                             .transform = place,
                             .clip = own.clip,
                             .paint = paint,
                             .isCrisp = isCrisp});
        }
    }
}

} // namespace footlight::compose
