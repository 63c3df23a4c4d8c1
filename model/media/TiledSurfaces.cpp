#include "model/media/TiledSurfaces.h"

#include <QJsonArray>

namespace footlight::media {

namespace {

using TiledSurface = movie::Tile::Surface;

TiledSurface surfaceOfTiledWord(QString word)
{
    static constexpr std::pair<TiledSurface, QStringView> meanings[] = {
        {TiledSurface::Solid, u"solid collides collide collision collidable collider wall ground block blocked"},
        {TiledSurface::OneWay, u"oneway onewayplatform platform jumpthrough jumpthru semisolid"},
        {TiledSurface::Ladder, u"ladder climbable"},
        {TiledSurface::Hurting, u"hurts hurt hurting hazard spike spikes deadly damage lava"},
    };
    word = word.toLower().removeIf([](QChar letter) { return !letter.isLetter(); });
    for (const auto& [surface, words] : meanings) {
        if (words.split(u' ').contains(word))
            return surface;
    }
    return TiledSurface::None;
}

/// In tiles, from the tile's top left. Empty for a shape that is round or turned.
std::vector<PointF> cornersOfTiledShape(const QJsonObject& shape, Size tileSize)
{
    const auto inTiles = [&](double x, double y) {
        return PointF{(shape[u"x"].toDouble() + x) / tileSize.width, (shape[u"y"].toDouble() + y) / tileSize.height};
    };
    if (shape[u"ellipse"].toBool() || shape[u"rotation"].toDouble() != 0)
        return {};
    std::vector<PointF> corners;
    for (const auto& point : shape[shape.contains(u"polyline") ? u"polyline" : u"polygon"].toArray())
        corners.push_back(inTiles(point[u"x"].toDouble(), point[u"y"].toDouble()));
    if (!corners.empty())
        return corners;
    const double width = shape[u"width"].toDouble();
    const double height = shape[u"height"].toDouble();
    return {inTiles(0, 0), inTiles(width, 0), inTiles(width, height), inTiles(0, height)};
}

/// Shapes are drawn by hand, so they may be a little off.
constexpr double tiledShapeSlack = 0.15;

bool isEachNearOneOf(const std::vector<PointF>& points, const std::vector<PointF>& others)
{
    return std::ranges::all_of(points, [&](PointF point) {
        return std::ranges::any_of(others, [&](PointF other) { return (point - other).length() < tiledShapeSlack; });
    });
}

} // namespace

movie::Tile::Surface namedTiledSurface(const QJsonObject& tileOrLayer)
{
    // The later surfaces say more: a tile that collides and is one-way is one-way.
    TiledSurface surface = std::max(surfaceOfTiledWord(tileOrLayer[u"class"].toString()),
                                    surfaceOfTiledWord(tileOrLayer[u"type"].toString()));
    for (const auto& property : tileOrLayer[u"properties"].toArray()) {
        if (property[u"value"].toBool() || property[u"value"].toString() == u"true")
            surface = std::max(surface, surfaceOfTiledWord(property[u"name"].toString()));
    }
    return surface;
}

std::optional<movie::Tile::Surface> drawnTiledSurface(const QJsonObject& tile, Size tileSize)
{
    struct Outline {
        TiledSurface surface;
        double left; ///< How far down the tile its top is at each side.
        double right;
    };
    static constexpr Outline outlines[] = {
        {TiledSurface::Solid, 0, 0},        {TiledSurface::Rising, 1, 0},       {TiledSurface::Falling, 0, 1},
        {TiledSurface::RisingLow, 1, 0.5},  {TiledSurface::RisingHigh, 0.5, 0}, {TiledSurface::FallingHigh, 0, 0.5},
        {TiledSurface::FallingLow, 0.5, 1},
    };
    std::vector<std::vector<PointF>> shapes;
    for (const auto& shape : tile[u"objectgroup"][u"objects"].toArray()) {
        if (!shape[u"point"].toBool())
            shapes.push_back(cornersOfTiledShape(shape.toObject(), tileSize));
    }
    if (shapes.size() != 1)
        return shapes.empty() ? std::optional(TiledSurface::None) : std::nullopt;
    const std::vector<PointF>& corners = shapes.front();
    for (const auto& [surface, left, right] : outlines) {
        const std::vector<PointF> wanted{{0, left}, {1, right}, {1, 1}, {0, 1}};
        if (isEachNearOneOf(corners, wanted) && isEachNearOneOf(wanted, corners))
            return surface;
    }
    const bool isLedge = isEachNearOneOf({{0, 0}, {1, 0}}, corners)
                         && std::ranges::all_of(corners, [](PointF corner) { return corner.y <= 0.5; });
    return isLedge ? std::optional(TiledSurface::OneWay) : std::nullopt;
}

} // namespace footlight::media
