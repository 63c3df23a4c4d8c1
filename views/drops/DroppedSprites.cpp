#include "views/drops/DroppedSprites.h"

#include "model/media/MediaCache.h"
#include "model/movie/ScoreClock.h"
#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/scene/DisplayList.h"
#include "views/drops/Placing.h"

namespace footlight::views {

namespace {

/// Art that was saved without transparency sits in a white box, which the Matte ink takes away.
bool isInWhiteBox(const movie::Member& member, media::MediaCache& media)
{
    const auto pixels = member.as<movie::Bitmap>() ? media.pixels(member) : nullptr;
    if (!pixels || pixels->size.isEmpty())
        return false;
    const auto isWhite = [&](int x, int y) { return pixels->at(x, y) == white.argb(); };
    const int right = pixels->size.width - 1;
    const int bottom = pixels->size.height - 1;
    return isWhite(0, 0) && isWhite(right, 0) && isWhite(0, bottom) && isWhite(right, bottom)
           && !isWhite(right / 2, bottom / 2);
}

/// A shape has no color of its own, so its new sprite takes after one that it already has.
Color accustomedColor(const movie::Movie& movie, const movie::Member& member)
{
    if (member.as<movie::Shape>()) {
        for (const movie::Span* span : movie.score().spans()) {
            if (span->memberAt(span->start) == member.id)
                return span->keyframes.front().pose.color;
        }
    }
    return black;
}

int newSpriteLength(const movie::Movie& movie, MemberId shown, Frame frame)
{
    const auto* video = movie.member(shown) ? movie.member(shown)->as<movie::Video>() : nullptr;
    if (!video)
        return movie::lengthWithinScene(movie, frame, movie::defaultSpriteLength);
    return std::min(movie::ScoreClock(movie).framesLasting(frame, video->duration() / 1000),
                    movie::maxFrame - frame + 1);
}

Size droppedSizeOf(const movie::Member& member, const movie::Movie& movie, media::MediaCache& media)
{
    const Size natural = media.naturalSize(member);
    if (member.as<movie::Video>())
        return fittedWithin(natural, movie.settings().stageSize);
    return member.as<movie::Bitmap>() ? sizeWhenDropped(natural, movie.settings().stageSize) : natural;
}

movie::Span spriteCenteredOn(Point center, const movie::Movie& movie, const movie::Member& member,
                             media::MediaCache& media)
{
    const Size natural = media.naturalSize(member);
    const Size size = droppedSizeOf(member, movie, media);
    Point corner = center - Point{size.width / 2, size.height / 2};
    if (const Size stage = movie.settings().stageSize;
        (member.as<movie::Video>() || size != natural) && Rect::at({}, stage).contains(center))
        corner
            = {std::clamp(corner.x, 0, stage.width - size.width), std::clamp(corner.y, 0, stage.height - size.height)};
    const Rect rect = Rect::at(corner, size);
    movie::Span sprite{.ink = isInWhiteBox(member, media) ? Ink::Matte : Ink::Copy};
    sprite.keyframes.front().pose = {.member = member.id,
                                     .loc = runtime::locForRect(member, natural, rect),
                                     .size = size == natural ? std::nullopt : std::optional(size),
                                     .color = accustomedColor(movie, member)};
    return sprite;
}

movie::Span spriteOfLayer(const media::MapLayer& layer, const movie::Member& member, media::MediaCache& media)
{
    const Size natural = media.naturalSize(member);
    movie::Span sprite;
    sprite.keyframes.front().pose = {.member = member.id,
                                     .loc = runtime::locForRect(member, natural, Rect::at(layer.corner, natural)),
                                     .blend = layer.blend};
    return sprite;
}

/// The layers of the maps that were imported, and any other tile map that is a whole level and so begins at 0, 0.
std::vector<media::MapLayer> layersAmong(const DropImport& imported)
{
    const Size stage = imported.movie.settings().stageSize;
    std::vector<media::MapLayer> layers = imported.layers;
    for (const MemberId id : imported.members) {
        const auto* map = imported.movie.member(id)->as<movie::TileMap>();
        if (map && (map->pixelSize().width >= stage.width || map->pixelSize().height >= stage.height)
            && std::ranges::count(imported.layers, id, &media::MapLayer::member) == 0)
            layers.push_back({.member = id});
    }
    return layers;
}

/// A sprite for each member that can be seen. They stand side by side, unless they are the pages of a flip-book.
std::vector<movie::Span> spritesAround(Point center, bool areStacked, const movie::Movie& movie,
                                       std::vector<const movie::Member*> members, media::MediaCache& media)
{
    std::erase_if(members, [](const movie::Member* member) { return !isVisual(member->type()); });
    Size largest;
    for (const movie::Member* member : members) {
        const Size size = droppedSizeOf(*member, movie, media);
        largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
    }
    // Out in a world, they are set out as on a Stage that had the drop at its middle.
    const Size stage = movie.settings().stageSize;
    const Point corner = Rect::at({}, stage).contains(center) ? Point() : center - stageCenter(movie);
    const std::vector<Point> centers
        = areStacked || members.size() < 2
              ? std::vector(members.size(), snappedCenter(center - corner, largest, stage))
              : centersInRows(static_cast<int>(members.size()), largest, center - corner, stage);
    std::vector<movie::Span> sprites;
    sprites.reserve(members.size());
    for (const movie::Member* member : members)
        sprites.push_back(spriteCenteredOn(corner + centers[sprites.size()], movie, *member, media));
    return sprites;
}

} // namespace

std::vector<movie::Span> droppedSprites(Point center, bool areStacked, const DropImport& imported,
                                        media::MediaCache& media)
{
    const std::vector<media::MapLayer> layers = layersAmong(imported);
    std::vector<const movie::Member*> others;
    for (const MemberId id : imported.members) {
        if (std::ranges::count(layers, id, &media::MapLayer::member) == 0)
            others.push_back(imported.movie.member(id));
    }
    std::vector<movie::Span> sprites;
    sprites.reserve(layers.size() + others.size());
    for (const media::MapLayer& layer : layers)
        sprites.push_back(spriteOfLayer(layer, *imported.movie.member(layer.member), media));
    std::ranges::move(spritesAround(center, areStacked, imported.movie, std::move(others), media),
                      std::back_inserter(sprites));
    return sprites;
}

std::vector<movie::Span> laidOut(const movie::Movie& movie, Frame playhead, const DropTarget& target,
                                 std::vector<movie::Span> sprites)
{
    const bool isInScore = target.surface == DropTarget::Surface::Score;
    movie::Cell cell = isInScore ? target.cell : movie::frontCell(movie, playhead);
    for (movie::Span& sprite : sprites) {
        while (movie.score().channelSettings(cell.channel).locked)
            ++cell.channel;
        const int wished
            = target.isAlternate ? 1 : newSpriteLength(movie, sprite.keyframes.front().pose.member, cell.frame);
        const int room = isInScore ? movie::roomAt(movie, cell, wished) : 0;
        const Ink ink = sprite.ink;
        sprite = movie::stillSprite(sprite.keyframes.front().pose, cell, room > 0 ? room : wished);
        sprite.ink = ink;
        ++cell.channel;
    }
    if (target.isAlternate && !sprites.empty())
        return {movie::flipBook(sprites)};
    return sprites;
}

} // namespace footlight::views
