#include "model/movie/score/FilmLoops.h"

#include "model/base/Translation.h"
#include "model/movie/cast/MemberIds.h"
#include "model/movie/score/PoseEdits.h"
#include "model/movie/score/SpriteLinks.h"

#include <algorithm>

namespace footlight::movie {

namespace {

void displaceSprite(Span& sprite, Shift shift, Point by)
{
    sprite.channel += shift.channels;
    sprite.start += shift.frames;
    sprite.end += shift.frames;
    for (Keyframe& keyframe : sprite.keyframes)
        movePose(keyframe.pose, by);
}

Rect boxAround(const std::vector<Span>& sprites, const SpriteBounds& bounds)
{
    Rect box;
    for (const Span& sprite : sprites) {
        const Frame last = sprite.keyframes.size() == 1 ? sprite.start : sprite.end;
        for (Frame frame = sprite.start; frame <= last; ++frame) {
            if (const Rect rect = bounds(sprite, frame); !rect.isEmpty())
                box = box.isEmpty() ? rect : box.united(rect);
        }
    }
    return box;
}

/// A loop's registration point is its center, so the box of a flip-book grows to have its poses' own point there.
Rect centeredOnPoses(Rect box, const std::vector<Span>& sprites)
{
    const std::vector<Keyframe>& keyframes = sprites.front().keyframes;
    const Pose& first = keyframes.front().pose;
    const auto staysPut = [&](const Keyframe& each) { return each.pose.loc == first.loc; };
    const auto isOther = [&](const Keyframe& each) { return each.pose.member != first.member; };
    if (sprites.size() > 1 || !std::ranges::all_of(keyframes, staysPut) || std::ranges::none_of(keyframes, isOther))
        return box;
    const Point loc = first.loc.rounded();
    if (box.topLeft() + Point{box.width() / 2, box.height() / 2} == loc)
        return box;
    const int across = std::max(loc.x - box.left, box.right - loc.x);
    const int down = std::max(loc.y - box.top, box.bottom - loc.y);
    return {loc.x - across, loc.y - down, loc.x + across, loc.y + down};
}

Error notAFilmLoop()
{
    return {translated("That member is not a film loop.")};
}

} // namespace

Result<PackedSprites> packSprites(const Movie& movie, std::span<const SpanId> spans, std::optional<Period> within,
                                  const MemberSizer& sizer, const SpriteBounds& bounds)
{
    const Poser poser(movie, sizer);
    const Period wanted = within.value_or(Period{1, maxFrame});
    PackedSprites packed;
    for (const Span& sprite : spritesWithIds(movie, spans)) {
        if (sprite.start <= wanted.last && sprite.end >= wanted.first)
            packed.originals.push_back(poser.part(sprite, wanted));
    }
    Rect box = boxAround(packed.originals, bounds);
    if (box.isEmpty())
        return Error{translated("A film loop needs at least one sprite that shows something.")};
    box = centeredOnPoses(box, packed.originals);
    packed.period = periodOf(packed.originals);
    packed.loop = {packed.originals, box.size()};
    packed.loc = box.topLeft() + Member{.content = FilmLoop()}.regPoint(box.size());
    const Shift shift{1 - packed.originals.front().channel, 1 - packed.period.first};
    for (Span& sprite : packed.loop.sprites) {
        displaceSprite(sprite, shift, Point() - box.topLeft());
        sprite.id = {};
        sprite.locked = false;
        sprite.behaviors.clear();
    }
    return packed;
}

Result<Movie> refillFilmLoop(const Movie& movie, MemberId member, const PackedSprites& packed)
{
    if (!movie.member(member) || !movie.member(member)->as<FilmLoop>())
        return notAFilmLoop();
    Member refilled = *movie.member(member);
    if (membersHeldBy(movie, packed.loop.sprites).contains(member))
        return Error{
            translated("“%1” is among these sprites, and a film loop cannot hold itself.", refilled.displayName())};
    refilled.content = FilmLoop{packed.loop.sprites, packed.loop.size, refilled.as<FilmLoop>()->loop};
    return movie.withMember(std::move(refilled));
}

Result<Placed> replaceByFilmLoop(const Movie& movie, const PackedSprites& packed, MemberId member,
                                 const MemberSizer& sizer)
{
    Result<Movie> cleared = movie;
    for (const Span& sprite : packed.originals) {
        cleared = clearCells(*cleared, sprite.channel, {sprite.start, sprite.end}, sizer);
        if (!cleared)
            return cleared.error();
    }
    const Cell cell{packed.originals.front().channel, packed.period.first};
    Result<Placed> placed
        = addSpans(*cleared, {stillSprite({.member = member, .loc = packed.loc}, cell, packed.period.length())});
    if (placed) {
        Heirs heirs;
        for (const Span& sprite : packed.originals)
            heirs[sprite.id] = placed->spans;
        placed->movie = withLinksPassedOn(placed->movie, heirs);
    }
    return placed;
}

Result<Placed> unpackFilmLoop(const Movie& movie, MemberId member, Cell cell, Point loc)
{
    const Member* found = movie.member(member);
    const FilmLoop* loop = found ? found->as<FilmLoop>() : nullptr;
    if (!loop)
        return notAFilmLoop();
    if (loop->sprites.empty())
        return Error{translated("“%1” has no sprites.", found->displayName())};
    std::vector<Span> sprites = loop->sprites;
    const Shift shift{cell.channel - sprites.front().channel, cell.frame - 1};
    for (Span& sprite : sprites)
        displaceSprite(sprite, shift, loc - found->regPoint(loop->size));
    return addSpans(movie, std::move(sprites));
}

Result<Placed> unpackSprite(const Movie& movie, SpanId sprite)
{
    const Span* span = movie.span(sprite);
    const Member* member = span ? movie.member(span->memberAt(span->start)) : nullptr;
    if (!member || !member->as<FilmLoop>())
        return notAFilmLoop();
    const Cell cell{span->channel, span->start};
    const Point loc = span->keyframes.front().pose.loc.rounded();
    Span plain = stillSprite({.member = member->id, .loc = loc}, cell, member->as<FilmLoop>()->length());
    plain.id = sprite;
    plain.locked = span->locked;
    // None of several sprites could stand for the whole loop in a parameter.
    if (*span != plain || (member->as<FilmLoop>()->sprites.size() > 1 && isPointedAt(movie, sprite)))
        return unpackFilmLoop(movie, member->id, cell, loc);
    const Result<Movie> without = replaceSpans(movie, {}, {&sprite, 1});
    Result<Placed> placed = without ? unpackFilmLoop(*without, member->id, cell, loc) : without.error();
    if (placed)
        placed->movie = withLinksPassedOn(placed->movie, {{sprite, placed->spans}});
    return placed;
}

} // namespace footlight::movie
