#include "model/movie/score/SpanCommands.h"

#include "model/base/Translation.h"
#include "model/movie/Tween.h"
#include "model/movie/score/MorphEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpriteLinks.h"

#include <algorithm>
#include <cmath>

namespace footlight::movie {

namespace {

void adoptBehaviors(Span& span, const Span& other)
{
    for (const Attachment& attachment : other.behaviors) {
        if (std::ranges::find(span.behaviors, attachment.script, &Attachment::script) == span.behaviors.end())
            span.behaviors.push_back(attachment);
    }
}

/// `parts` are of one channel, in order of time.
Result<Span> joinedSpan(const std::vector<Span>& parts, const Poser& poser)
{
    Span joined = parts.front();
    joined.end = parts.back().end;
    joined.sound.fadeOut = parts.back().sound.fadeOut;
    if (!joined.isSprite()) {
        const auto isSame = [&](const Span& part) {
            return part.keyframes == joined.keyframes && part.behaviors == joined.behaviors
                   && part.tempo == joined.tempo;
        };
        if (!std::ranges::all_of(parts, isSame))
            return Error{
                translated("Spans in %1 can be joined only if they do the same.", channelTitle(joined.channel))};
        return joined;
    }
    joined.keyframes.clear();
    for (const Span& part : parts) {
        adoptBehaviors(joined, part);
        for (Keyframe keyframe : part.keyframes) {
            keyframe.offset += part.start - joined.start;
            if (joined.start + keyframe.offset <= part.end || &part == &parts.back())
                joined.keyframes.push_back(std::move(keyframe));
        }
    }
    return poser.traced(std::move(joined), [&](Frame frame) {
        const auto next = std::ranges::lower_bound(parts, frame, {}, &Span::end);
        if (next->covers(frame))
            return poser.poseAt(*next, frame);
        const Span& before = *(next - 1);
        const Span bridge{.start = before.end,
                          .end = next->start,
                          .keyframes = {{0, poser.poseAt(before, before.end)},
                                        {next->start - before.end, next->keyframes.front().pose}}};
        return poser.poseAt(bridge, frame);
    });
}

/// Whether one span could play what these do. Untrimmed ones that start over are taken to be meant to play on.
bool soundsAsOne(const Movie& movie, const std::vector<Span>& parts)
{
    constexpr int unheard = 10;
    const auto breaks = [&](const Span& part, const Span& next) {
        if (next.sound.volume != part.sound.volume)
            return true;
        const bool jumps
            = next.sound.skipped > 0 && std::abs(next.sound.skipped - skippedFrom(movie, part, next.start)) > unheard;
        return !goesOnFrom(movie, next, part) && (jumps || part.sound.fadeOut > 0 || next.sound.fadeIn > 0);
    };
    return std::ranges::adjacent_find(parts, breaks) == parts.end();
}

Result<Movie> passingLinksOn(const Result<Movie>& edited, const Heirs& heirs)
{
    return edited ? withLinksPassedOn(*edited, heirs) : edited;
}

Result<Movie> keepingMorphs(const Movie& before, Result<Movie> edited, std::span<const SpanId> spans,
                            const std::function<Frame(Frame)>& frameBefore = std::identity())
{
    for (const Span& original : spritesWithIds(before, spans))
        edited = withMorphsKept(std::move(edited), original.id, original, frameBefore);
    return edited;
}

/// What runs the sprite's leg from the keyframe at `index` to the offset `last` backward.
Easing reversedEasing(const Span& sprite, std::size_t index, int last)
{
    using enum Easing::Kind;
    if (index + 1 == sprite.keyframes.size())
        return {};
    Easing easing = sprite.keyframes[index].easing;
    const bool isCut = last != sprite.keyframes[index + 1].offset;
    if (easing.kind != Even && (isCut || (easing.kind > InOut && easing.kind != Curve)))
        easing = keptEasing(sprite, index, sprite.keyframes[index].offset, last);
    if (easing.kind == Curve) {
        const std::array<double, 4> handles = easing.handles();
        easing.numbers = {handles[1], handles[0], handles[3], handles[2]};
    }
    easing.kind = easing.kind == In ? Out : easing.kind == Out ? In : easing.kind;
    std::ranges::reverse(easing.numbers);
    for (double& number : easing.numbers)
        number = std::round((1 - number) * 1e5) / 1e5;
    if (easing.bend)
        easing.bend = {{PointF() - (*easing.bend)[1], PointF() - (*easing.bend)[0]}};
    return easing;
}

Span reversedSprite(const Movie& movie, const Span& sprite, Period period, const Poser& poser)
{
    const int mirror = period.first + period.last;
    Span reversed = sprite;
    reversed.start = mirror - sprite.end;
    reversed.end = mirror - sprite.start;
    if (sprite.keyframes.size() == 1)
        return reversed;
    std::swap(reversed.tweening.easeIn, reversed.tweening.easeOut);
    std::erase_if(reversed.keyframes, [&](const Keyframe& each) { return each.offset >= sprite.length(); });
    if (reversed.keyframes.back().offset < sprite.length() - 1)
        reversed.keyframes.push_back({sprite.length() - 1, poser.poseAt(sprite, sprite.end)});
    for (std::size_t index = 0; index < reversed.keyframes.size(); ++index) {
        Keyframe& keyframe = reversed.keyframes[index];
        keyframe.easing = index == 0 ? Easing() : reversedEasing(sprite, index - 1, keyframe.offset);
    }
    std::ranges::reverse(reversed.keyframes);
    for (Keyframe& keyframe : reversed.keyframes)
        keyframe.offset = sprite.length() - 1 - keyframe.offset;
    reversed = poser.traced(std::move(reversed), [&](Frame frame) {
        Pose pose = poser.poseAt(sprite, mirror - frame);
        // Backward, a morph sets out from its later shape.
        if (isInMorph(movie, sprite, mirror - frame))
            pose.member = sprite.keyframes[sprite.keyframeIndexAt(mirror - frame) + 1].pose.member;
        return pose;
    });
    for (Keyframe& keyframe : reversed.keyframes)
        keyframe.pose.member = sprite.memberAt(mirror - reversed.start - keyframe.offset);
    return reversed;
}

} // namespace

Result<Movie> keySprites(const Movie& movie, std::span<const SpanId> spans, Frame frame, const MemberSizer& sizer)
{
    const Poser poser(movie, sizer);
    std::vector<Span> sprites = spritesWithIds(movie, spans);
    std::erase_if(sprites, [frame](const Span& sprite) { return !sprite.covers(frame); });
    for (Span& sprite : sprites)
        sprite.ensureKeyframe(frame, poser.naturalSize(sprite.memberAt(frame)));
    return keepingMorphs(movie, replaceSpans(movie, std::move(sprites)), spans);
}

bool hasSpareKeyframe(const Span& span, Frame frame)
{
    return span.keyframes.size() > 1
           && std::ranges::binary_search(span.keyframes, frame - span.start, {}, &Keyframe::offset);
}

Result<Movie> unkeySprites(const Movie& movie, std::span<const SpanId> spans, Frame frame)
{
    std::vector<Span> sprites = spritesWithIds(movie, spans);
    std::erase_if(sprites, [frame](const Span& sprite) { return !hasSpareKeyframe(sprite, frame); });
    if (sprites.empty())
        return Error{translated(
            "There is no keyframe to remove at frame %1. To delete a whole sprite, click its bar first.", frame)};
    for (Span& sprite : sprites) {
        std::vector<Keyframe>& keyframes = sprite.keyframes;
        if (frame != sprite.start)
            std::erase_if(keyframes, [&](const Keyframe& each) { return each.offset == frame - sprite.start; });
        else if (keyframes.size() > 2 && keyframes[0].pose != keyframes[1].pose)
            keyframes[0].pose = keyframes[1].pose;
        else
            keyframes.erase(keyframes.begin())->offset = 0;
    }
    return replaceSpans(movie, std::move(sprites));
}

Result<Placed> splitSpans(const Movie& movie, std::span<const SpanId> spans, Frame frame, const MemberSizer& sizer)
{
    const Poser poser(movie, sizer);
    std::vector<Span> halves;
    std::vector<SpanId> added;
    std::vector<SpanId> pieces;
    Heirs heirs;
    SpanId next = movie.nextSpanId();
    for (const Span& span : spansWithIds(movie, spans)) {
        if (frame <= span.start || frame > span.end)
            continue;
        halves.push_back(poser.part(span, {span.start, frame - 1}));
        halves.push_back(poser.part(span, {frame, span.end}));
        halves.back().continues = span.isSprite() || isSoundChannel(span.channel);
        halves.back().id = added.emplace_back(SpanId{next.value++});
        pieces.insert(pieces.end(), {span.id, added.back()});
        heirs[span.id] = {added.back()};
    }
    Result<Movie> split = passingLinksOn(replaceSpans(movie, std::move(halves)), heirs);
    for (std::size_t index = 0; index < pieces.size(); ++index)
        split = withMorphsKept(std::move(split), pieces[index], *movie.span(pieces[index - index % 2]));
    if (!split)
        return split.error();
    return Placed{withPiecesLinked(*split, pieces), std::move(added)};
}

Result<Movie> joinSpans(const Movie& movie, std::span<const SpanId> spans, const MemberSizer& sizer)
{
    const Poser poser(movie, sizer);
    std::map<Channel, std::vector<Span>> rows;
    for (Span& span : spansWithIds(movie, spans))
        rows[span.channel].push_back(std::move(span));
    std::vector<Span> joined;
    std::vector<SpanId> removed;
    Heirs heirs;
    for (auto& [channel, parts] : rows) {
        if (parts.size() < 2)
            continue;
        std::ranges::sort(parts, {}, &Span::start);
        if (playsSoundOrVideo(movie, parts.front()) && !soundsAsOne(movie, parts))
            return Error{translated(
                "These cannot be joined, because they differ in volume or have fades or trims between them.")};
        Result<Span> whole = joinedSpan(parts, poser);
        if (!whole)
            return whole.error();
        joined.push_back(*std::move(whole));
        for (const Span& part : parts) {
            removed.push_back(part.id);
            heirs[part.id] = {joined.back().id};
        }
    }
    if (joined.empty())
        return Error{translated("To join spans, select two or more in one channel.")};
    return passingLinksOn(replaceSpans(movie, std::move(joined), removed), heirs);
}

Result<Movie> reverseSprites(const Movie& movie, std::span<const SpanId> spans, const MemberSizer& sizer)
{
    const Poser poser(movie, sizer);
    std::vector<Span> sprites = spritesWithIds(movie, spans);
    if (sprites.empty())
        return movie;
    const Period period = periodOf(sprites);
    for (Span& sprite : sprites) {
        // Where the parts of a split sprite change places, each goes on from the one that used to follow it.
        if (const Span* next = movie.score().spanAt(sprite.channel, sprite.end + 1); sprite.length() < period.length())
            sprite.continues = next && next->continues && std::ranges::count(spans, next->id) > 0;
        sprite = reversedSprite(movie, sprite, period, poser);
    }
    return keepingMorphs(movie, replaceSpans(movie, std::move(sprites)), spans,
                         [period](Frame frame) { return period.first + period.last - frame; });
}

Result<Movie> extendSpans(const Movie& movie, std::span<const SpanId> spans, Frame frame)
{
    Result<Movie> result = movie;
    for (const Span& span : spansWithIds(movie, spans)) {
        const bool isEarlier = frame < span.start;
        result = stretchSpans(*result, {&span.id, 1}, isEarlier ? SpanEdge::Start : SpanEdge::End,
                              frame - (isEarlier ? span.start : span.end));
        if (!result)
            return result;
    }
    if (*result == movie)
        return Error{translated(
            "The selection cannot get any nearer to frame %1: another span or its own keyframes are in the way.",
            frame)};
    return result;
}

std::vector<MemberType> memberTypesFor(Channel channel)
{
    using enum MemberType;
    if (isSpriteChannel(channel))
        return {Bitmap, Shape, VectorShape, Text, Field, Button, Clip, Video, TileMap, Emitter, Camera};
    if (isSoundChannel(channel))
        return {Sound};
    return channel == transitionChannel ? std::vector{Transition} : std::vector<MemberType>();
}

Result<Movie> exchangeMember(const Movie& movie, std::span<const SpanId> spans, Frame frame, MemberId member)
{
    const Member* wanted = movie.member(member);
    if (!wanted)
        return Error{translated("Choose a member.")};
    std::vector<Span> changed = spansWithIds(movie, spans);
    for (Span& span : changed) {
        if (std::ranges::count(memberTypesFor(span.channel), wanted->type()) == 0)
            return Error{translated("“%1” is a %2 member, which cannot go in %3.", wanted->displayName(),
                                    typeName(wanted->type()), channelTitle(span.channel))};
        const MemberId old = span.memberAt(std::min(frame, span.end));
        for (Keyframe& keyframe : span.keyframes) {
            if (keyframe.pose.member == old)
                keyframe.pose.member = member;
        }
        if (old != member)
            span.sound.skipped = 0;
    }
    return replaceSpans(movie, std::move(changed));
}

Result<Placed> castToTime(const Movie& movie, std::span<const MemberId> members, Frame frame, Point loc)
{
    const Cell cell = frontCell(movie, frame);
    std::vector<Span> pages;
    for (const MemberId id : members) {
        if (const Member* member = movie.member(id); member && isVisual(member->type()))
            pages.push_back(stillSprite({.member = id, .loc = loc}, cell));
    }
    if (pages.empty())
        return Error{translated("Select pictures in the cast first.")};
    return addSpans(movie, {flipBook(pages)});
}

Result<Movie> spaceToTime(const Movie& movie, std::span<const SpanId> spans, Frame frame, int separation,
                          const MemberSizer& sizer)
{
    const std::vector<Span> sprites = spritesWithIds(movie, spans);
    if (sprites.size() < 2)
        return Error{translated("Select two or more sprites first.")};
    if (separation < 1 || separation > maxFrame / std::ssize(sprites))
        return Error{translated("Keyframes cannot be %1 frames apart.", separation)};
    const Poser poser(movie, sizer);
    Span moving = sprites.front();
    moving.keyframes.clear();
    std::vector<SpanId> removed;
    Heirs heirs;
    for (const Span& sprite : sprites) {
        const int offset = static_cast<int>(removed.size()) * separation;
        moving.keyframes.push_back({offset, poser.poseAt(sprite, std::clamp(frame, sprite.start, sprite.end))});
        moving.end = moving.start + offset;
        adoptBehaviors(moving, sprite);
        removed.push_back(sprite.id);
        heirs[sprite.id] = {moving.id};
    }
    return passingLinksOn(replaceSpans(movie, {std::move(moving)}, removed), heirs);
}

} // namespace footlight::movie
