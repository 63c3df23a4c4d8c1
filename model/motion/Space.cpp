#include "model/motion/Space.h"

namespace footlight::motion {

namespace {

using TileSurface = movie::Tile::Surface;

/// In a square of side 1.
std::vector<PointF> cornersOfSlope(TileSurface surface)
{
    constexpr std::pair<double, double> tops[] = {{1, 0}, {0, 1}, {1, 0.5}, {0.5, 0}, {0, 0.5}, {0.5, 1}};
    const auto [left, right] = tops[static_cast<int>(surface) - static_cast<int>(TileSurface::Rising)];
    return {{0, left}, {1, right}, {1, 1}, {0, 1}};
}

} // namespace

void TileLayer::gather(const RectF& area, std::vector<Solid>& found) const
{
    const std::optional<Transform> toTiles = toWorld.inverted();
    const Rect places = toTiles ? map->placesIn(toTiles->bounds(area.united(area.translated(shift)))) : Rect();
    const auto surfaceAt = [this](int x, int y) { return map->tile(map->at({x, y}).tile()).surface; };
    for (int y = places.top; y < places.bottom; ++y) {
        for (int x = places.left, end = 0; x < places.right; x = end) {
            const TileSurface surface = surfaceAt(x, y);
            end = x + 1;
            const auto add = [&](Surface kind, double inset = 0) {
                found.push_back({Convex::of(RectF::of({x, y, end, y + 1}).grown(-inset), toWorld), shift, kind, owner});
            };
            if (surface == TileSurface::Solid || surface == TileSurface::OneWay) {
                while (end < places.right && surfaceAt(end, y) == surface)
                    ++end;
                add(surface == TileSurface::Solid ? Surface::Wall : Surface::Platform);
            } else if (surface == TileSurface::Ladder) {
                add(Surface::Ladder);
                if (surfaceAt(x, y - 1) != surface)
                    add(Surface::Platform);
            } else if (surface == TileSurface::Hurting) {
                // Players feel cheated by a graze.
                add(Surface::Hurting, 0.25);
            } else if (surface != TileSurface::None) {
                const Transform placing = map->at({x, y}).turning().then(Transform::shift(Point{x, y})).then(toWorld);
                std::vector<PointF> corners = cornersOfSlope(surface);
                for (PointF& corner : corners)
                    corner = placing.map(corner);
                found.push_back({Convex::around(std::move(corners)), shift, Surface::Wall, owner});
            }
        }
    }
}

Space::Space(std::vector<Solid> solids, std::vector<TileLayer> layers)
    : m_solids(std::move(solids))
    , m_layers(std::move(layers))
{
    std::vector<RectF> boxes;
    boxes.reserve(m_solids.size());
    for (const Solid& solid : m_solids)
        boxes.push_back(solid.shape.box.united(solid.shape.box.translated(solid.shift * -1)));
    m_grid = Grid(std::move(boxes));
}

void Space::gather(const RectF& area, std::vector<Solid>& found) const
{
    if (m_solids.empty() && m_layers.empty())
        return;
    m_grid.forEachIn(area, [&](std::size_t index) {
        const Solid& solid = m_solids[index];
        found.push_back(solid);
        if (solid.surface == Surface::Ladder)
            found.push_back({solid.shape, solid.shift, Surface::Platform, solid.owner});
    });
    for (const TileLayer& layer : m_layers)
        layer.gather(area, found);
}

} // namespace footlight::motion
