#include "model/movie/score/ScoreEdits.h"

#include "model/base/Translation.h"
#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/PoseEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpanSets.h"
#include "model/movie/score/SpriteLinks.h"

namespace footlight::movie {

namespace {

Result<std::vector<Span>> shiftedSpans(const Movie& movie, std::span<const SpanId> ids, Shift shift)
{
    std::vector<Span> spans = spansWithIds(movie, ids);
    for (Span& span : spans) {
        span.start += shift.frames;
        span.end += shift.frames;
        if (!span.isSprite())
            continue;
        span.channel += shift.channels;
        if (span.channel < 1)
            return Error{translated("A sprite cannot go above channel 1.")};
    }
    return spans;
}

void spreadKeyframes(const Movie& movie, Span& span, int oldLength)
{
    const int count = static_cast<int>(span.keyframes.size());
    // A motion still arrives in the last frame. The last page of a flip-book gets its share of frames like the rest.
    const auto isPage = [&](const Keyframe& keyframe) {
        Pose pose = keyframe.pose;
        pose.member = span.keyframes.front().pose.member;
        return pose == span.keyframes.front().pose;
    };
    const bool turnsPages = std::ranges::any_of(
        span.keyframes, [&](const Keyframe& each) { return each.pose.member != span.keyframes.front().pose.member; });
    const bool endsInMorph = count > 1 && isMorphed(movie, span, count - 2);
    const int held = turnsPages && !endsInMorph && std::ranges::all_of(span.keyframes, isPage) ? 0 : 1;
    const double ratio = oldLength > held ? 1.0 * (span.length() - held) / (oldLength - held) : 1;
    for (int index = 1; index < count; ++index) {
        int& offset = span.keyframes[index].offset;
        const int earliest = span.keyframes[index - 1].offset + 1;
        const int latest = std::max(earliest, span.length() - (count - index));
        offset = std::clamp(toCoordinate(offset * ratio), earliest, latest);
    }
}

Span stretchedSpan(const Movie& movie, Span span, SpanEdge edge, int frames)
{
    const int oldLength = span.length();
    const int shortest = std::min(static_cast<int>(span.keyframes.size()), oldLength);
    if (edge == SpanEdge::End) {
        const auto later = spansBetween(movie, span.channel, span.end + 1, maxFrame);
        const Frame limit = later.empty() ? maxFrame : movie.span(later.front())->start - 1;
        span.end = std::clamp(span.end + frames, span.start + shortest - 1, limit);
    } else {
        const auto earlier = spansBetween(movie, span.channel, 0, span.start - 1);
        const Frame limit = earlier.empty() ? 1 : movie.span(earlier.back())->end + 1;
        const Frame start = std::clamp(span.start + frames, limit, span.end - shortest + 1);
        if (start != span.start && playsSoundOrVideo(movie, span))
            span.sound.skipped = skippedFrom(movie, span, start);
        span.start = start;
    }
    if (span.length() != oldLength)
        spreadKeyframes(movie, span, oldLength);
    return span;
}

} // namespace

std::span<const SpanId> spansBetween(const Movie& movie, Channel channel, Frame first, Frame last)
{
    const std::span<const SpanId> row = movie.score().spansIn(channel);
    const auto begin = std::ranges::partition_point(row, [&](SpanId id) { return movie.span(id)->end < first; });
    const auto end = std::partition_point(begin, row.end(), [&](SpanId id) { return movie.span(id)->start <= last; });
    return {begin, end};
}

Result<Placed> addSpans(const Movie& movie, std::vector<Span> spans)
{
    std::ranges::stable_sort(spans, {}, &Span::channel);
    Placed placed{movie};
    std::map<SpanId, SpanId> copies;
    int pushedBy = 0;
    for (Span& span : spans) {
        if (span.isSprite()) {
            const Channel wished = span.channel;
            span.channel += pushedBy;
            while (movie.score().channelSettings(span.channel).locked
                   || !spansBetween(placed.movie, span.channel, span.start, span.end).empty())
                ++span.channel;
            if (span.channel > maxChannel)
                return Error{translated("No channel is free in these frames. A score has %1.", maxChannel)};
            pushedBy = span.channel - wished;
        }
        if (span.id)
            copies[span.id] = placed.movie.nextSpanId();
        span.id = placed.movie.nextSpanId();
        placed.spans.push_back(span.id);
        Result<Movie> added = replaceSpans(placed.movie, {std::move(span)});
        if (!added)
            return added.error();
        placed.movie = *std::move(added);
    }
    placed.movie = withCopiesLinked(placed.movie, placed.spans, copies);
    return placed;
}

Span stillSprite(const Pose& pose, Cell first, int length)
{
    return {.channel = first.channel,
            .start = first.frame,
            .end = std::min(first.frame + length - 1, maxFrame),
            .keyframes = {{.pose = pose}}};
}

Span flipBook(std::span<const Span> sprites)
{
    Span book = sprites.front();
    book.end = book.start;
    for (const Span& page : sprites.subspan(1))
        book.keyframes.push_back({.offset = ++book.end - book.start, .pose = page.keyframes.front().pose});
    return book;
}

Cell frontCell(const Movie& movie, Frame frame)
{
    Channel channel = movie.score().lastChannel();
    const int length = lengthWithinScene(movie, frame, defaultSpriteLength);
    while (channel > 0 && roomAt(movie, {channel, frame}, length) == length)
        --channel;
    return {channel < maxChannel ? channel + 1 : 1, frame};
}

int roomAt(const Movie& movie, Cell cell, int length)
{
    const auto inTheWay = spansBetween(movie, cell.channel, cell.frame, cell.frame + length - 1);
    return inTheWay.empty() ? length : std::max(movie.span(inTheWay.front())->start - cell.frame, 0);
}

Result<Movie> moveSpans(const Movie& movie, std::span<const SpanId> spans, Shift shift)
{
    Result<std::vector<Span>> moved = shiftedSpans(movie, spans, shift);
    if (!moved)
        return moved.error();
    return replaceSpans(movie, *std::move(moved));
}

Result<Placed> copySpans(const Movie& movie, std::span<const SpanId> spans, Shift shift)
{
    Result<std::vector<Span>> copies = shiftedSpans(movie, spans, shift);
    if (!copies)
        return copies.error();
    std::vector<SpanId> ids;
    std::map<SpanId, SpanId> copyOf;
    SpanId next = movie.nextSpanId();
    for (Span& copy : *copies) {
        copyOf[copy.id] = next;
        copy.id = {next.value++};
        ids.push_back(copy.id);
    }
    const Result<Movie> added = replaceSpans(movie, *std::move(copies));
    if (!added)
        return added.error();
    return Placed{withCopiesLinked(*added, ids, copyOf), ids};
}

Shift limitShift(const Movie& movie, std::span<const SpanId> spans, Shift shift)
{
    for (const SpanId id : spans) {
        const Span* span = movie.span(id);
        if (!span)
            continue;
        shift.frames = std::clamp(shift.frames, 1 - span->start, maxFrame - span->end);
        if (span->isSprite())
            shift.channels = std::clamp(shift.channels, 1 - span->channel, maxChannel - span->channel);
    }
    return shift;
}

Result<Placed> duplicateSpans(const Movie& movie, std::span<const SpanId> spans)
{
    std::vector<Span> copies = spansWithIds(movie, spans);
    std::ranges::stable_sort(copies, {}, &Span::start);
    std::map<Channel, Frame> firstFreeIn;
    for (Span& copy : copies) {
        copy.locked = false;
        if (copy.isSprite())
            continue;
        Frame& firstFree = firstFreeIn[copy.channel];
        const int length = copy.length();
        copy.start = std::max(copy.start, firstFree);
        for (const SpanId id : spansBetween(movie, copy.channel, copy.start, maxFrame)) {
            if (movie.span(id)->start < copy.start + length)
                copy.start = movie.span(id)->end + 1;
        }
        firstFree = copy.start + length;
        copy.end = firstFree - 1;
    }
    return addSpans(movie, std::move(copies));
}

Result<Movie> stretchSpans(const Movie& movie, std::span<const SpanId> spans, SpanEdge edge, int frames)
{
    std::vector<Span> stretched = spansWithIds(movie, spans);
    for (Span& span : stretched)
        span = stretchedSpan(movie, span, edge, frames);
    return replaceSpans(movie, std::move(stretched));
}

Result<Movie> offsetSprites(const Movie& movie, std::span<const SpanId> spans, Point by)
{
    std::vector<Span> sprites = spritesWithIds(movie, spans);
    for (Span& sprite : sprites) {
        for (Keyframe& keyframe : sprite.keyframes)
            movePose(keyframe.pose, by);
        if (std::ranges::count(spans, sprite.parent.sprite) > 0)
            sprite.parent.loc = sprite.parent.loc + by;
    }
    return replaceSpans(movie, std::move(sprites));
}

} // namespace footlight::movie
