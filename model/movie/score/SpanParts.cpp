#include "model/movie/score/SpanParts.h"

#include "model/movie/PoseProperties.h"
#include "model/movie/ScoreClock.h"
#include "model/movie/Tween.h"
#include "model/movie/score/MorphEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpriteLinks.h"

#include <algorithm>
#include <cmath>

namespace footlight::movie {

namespace {

bool isClose(int one, int other)
{
    return std::abs(one - other) <= 1;
}

bool isClose(double one, double other)
{
    constexpr double unseenAngle = 0.2;
    return std::abs(one - other) <= unseenAngle;
}

bool isClose(Color one, Color other)
{
    return isClose(one.red, other.red) && isClose(one.green, other.green) && isClose(one.blue, other.blue);
}

bool isClose(const SharedEffects& one, const SharedEffects& other)
{
    return one == other || std::ranges::all_of(effectProperties, [&](const EffectProperty& each) {
               return each.number ? isClose((*one).*each.number, (*other).*each.number)
                                  : isClose((*one).*each.color, (*other).*each.color);
           });
}

bool looksAlike(const Pose& first, const Pose& second, Size natural)
{
    const Size firstSize = first.size.value_or(natural);
    const Size secondSize = second.size.value_or(natural);
    const Point apart = (first.loc - second.loc).rounded();
    bool isAlike = first.member == second.member && isClose(apart.x, 0) && isClose(apart.y, 0)
                   && isClose(firstSize.width, secondSize.width) && isClose(firstSize.height, secondSize.height);
    forEachPoseProperty([&](const auto& property, PosePropertySet) {
        isAlike = isAlike && isClose(first.*property.field, second.*property.field);
    });
    return isAlike;
}

Tweening straightAndEven(Tweening tweening)
{
    tweening.curvature = tweening.easeIn = tweening.easeOut = 0;
    tweening.closesLoop = tweening.smoothSpeed = false;
    return tweening;
}

/// What is cut off takes its share of the fades with it.
SoundCue cueOfPart(const Movie& movie, const Span& span, Period part)
{
    const ScoreClock clock(movie);
    const auto shortened = [&](int fade, Frame from, Frame to) {
        return toCoordinate(std::max(fade - (clock.secondsAt(to) - clock.secondsAt(from)) * 1000, 0.0));
    };
    return {skippedFrom(movie, span, part.first), span.sound.volume,
            shortened(span.sound.fadeIn, span.start, part.first),
            shortened(span.sound.fadeOut, part.last + 1, span.end + 1)};
}

} // namespace

Poser::Poser(Movie movie, MemberSizer sizer)
    : m_movie(std::move(movie))
    , m_sizer(std::move(sizer))
{
}

Size Poser::naturalSize(MemberId member) const
{
    const Member* found = m_movie.member(member);
    return found && isVisual(found->type()) ? m_sizer(*found) : Size{};
}

Pose Poser::poseAt(const Span& span, Frame frame) const
{
    return span.poseAt(frame, naturalSize(span.memberAt(frame)));
}

bool Poser::follows(const Span& span, Period period, const std::function<Pose(Frame)>& wanted) const
{
    for (Frame frame = period.first; frame <= period.last; ++frame) {
        const Size natural = naturalSize(span.memberAt(frame));
        if (!looksAlike(span.poseAt(frame, natural), wanted(frame), natural))
            return false;
    }
    return true;
}

Span Poser::traced(Span span, const std::function<Pose(Frame)>& wanted) const
{
    if (follows(span, {span.start, span.end}, wanted))
        return span;
    span.tweening = straightAndEven(span.tweening);
    const auto isStraight = [&](Frame from, Frame to) {
        const Span leg{.start = from,
                       .end = to,
                       .keyframes = {{0, wanted(from)}, {to - from, wanted(to)}},
                       .tweening = span.tweening};
        return follows(leg, {from, to}, wanted);
    };
    std::vector<Keyframe> stops = std::exchange(span.keyframes, {});
    std::erase_if(stops, [&](const Keyframe& stop) { return stop.offset >= span.length(); });
    const bool endsOnKeyframe = stops.back().offset == span.length() - 1;
    if (!endsOnKeyframe)
        stops.push_back({span.length() - 1});
    Frame from = span.start;
    for (Keyframe& stop : stops) {
        const Frame goal = span.start + stop.offset;
        while (goal > from && !isStraight(from, goal)) {
            // Halves its way to the end of the longest leg that is straight enough.
            Frame reached = from + 1;
            for (Frame tooFar = goal; tooFar - reached > 1;) {
                const Frame middle = (reached + tooFar) / 2;
                (isStraight(from, middle) ? reached : tooFar) = middle;
            }
            from = reached;
            span.keyframes.push_back({from - span.start, wanted(from)});
        }
        from = goal;
        stop.pose = wanted(goal);
        stop.easing = {};
        if (endsOnKeyframe || span.keyframes.empty() || goal < span.end || stop.pose != span.keyframes.back().pose)
            span.keyframes.push_back(std::move(stop));
    }
    return span;
}

Span Poser::part(const Span& span, Period period) const
{
    Span piece = span;
    piece.start = std::max(span.start, period.first);
    piece.end = std::min(span.end, period.last);
    if (playsSoundOrVideo(m_movie, span))
        piece.sound = cueOfPart(m_movie, span, {piece.start, piece.end});
    if (span.keyframes.size() == 1 || piece.length() == span.length())
        return piece;
    piece.keyframes = {{0, poseAt(span, piece.start)}};
    for (Keyframe keyframe : span.keyframes) {
        keyframe.offset -= piece.start - span.start;
        if (keyframe.offset == 0)
            piece.keyframes.clear();
        if (keyframe.offset >= 0 && (keyframe.offset < piece.length() || piece.end == span.end))
            piece.keyframes.push_back(std::move(keyframe));
    }
    const Pose last = poseAt(span, piece.end);
    if (piece.keyframes.back().offset < piece.length() - 1
        && (piece.keyframes.back().pose != last || isInMorph(m_movie, span, piece.end)))
        piece.keyframes.push_back({piece.length() - 1, last});
    const auto wanted = [&](Frame frame) { return poseAt(span, frame); };
    // The poses do not show how far a morph has got.
    const auto cutsEasedMorph = [&](Frame frame) {
        return isInMorph(m_movie, span, frame)
               && span.keyframes[span.keyframeIndexAt(frame)].easing.kind != Easing::Kind::Even;
    };
    if (!cutsEasedMorph(piece.start) && !cutsEasedMorph(piece.end) && follows(piece, {piece.start, piece.end}, wanted))
        return piece;

    // Each leg that the cut has changed keeps its piece of the curve. That may change its neighbors in turn.
    piece.tweening.easeIn = piece.tweening.easeOut = 0;
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t leg = 0; leg + 1 < piece.keyframes.size(); ++leg) {
            const Frame first = piece.start + piece.keyframes[leg].offset;
            const Frame end = piece.start + piece.keyframes[leg + 1].offset;
            const std::size_t index = span.keyframeIndexAt(first);
            if (index + 1 < span.keyframes.size()
                && (cutsEasedMorph(first) || cutsEasedMorph(end)
                    || !follows(piece, {first, std::min(end, piece.end)}, wanted)))
                piece.keyframes[leg].easing = keptEasing(span, index, first - span.start, end - span.start);
        }
    }
    // Where a curve comes back near its start, as a bounce does, it would magnify the rounding of a new keyframe.
    if (!follows(piece, {piece.start, piece.end}, wanted)) {
        for (Keyframe& keyframe : piece.keyframes)
            keyframe.pose.loc = span.exactPoseAt(piece.start + keyframe.offset, {}).loc;
    }
    return traced(std::move(piece), wanted);
}

bool goesOnFrom(const Movie& movie, const Span& span, const Span& earlier)
{
    if (!span.continues || earlier.channel != span.channel || earlier.end + 1 != span.start)
        return false;
    const auto loopOf = [&](MemberId id) { return movie.member(id) ? movie.member(id)->as<Clip>() : nullptr; };
    const MemberId before = earlier.memberAt(earlier.end);
    const MemberId after = span.memberAt(span.start);
    return before == after || (loopOf(before) && loopOf(after) && loopOf(after)->loop);
}

const Span& originOf(const Movie& movie, const Span& span)
{
    return originOf(movie, movie.score(), span);
}

const Span& originOf(const Movie& movie, const Score& score, const Span& span)
{
    const Span* origin = &span;
    while (origin->continues) {
        const Span* earlier = score.spanAt(origin->channel, origin->start - 1);
        if (!earlier || !goesOnFrom(movie, *origin, *earlier))
            break;
        origin = earlier;
    }
    return *origin;
}

Result<Movie> clearCells(const Movie& movie, Channel channel, Period period, const MemberSizer& sizer)
{
    const Poser poser(movie, sizer);
    const std::span<const SpanId> inTheWay = spansBetween(movie, channel, period.first, period.last);
    std::vector<Span> kept;
    Heirs heirs;
    for (const Span& span : spansWithIds(movie, inTheWay)) {
        const bool hasHead = span.start < period.first;
        if (hasHead)
            kept.push_back(poser.part(span, {span.start, period.first - 1}));
        if (span.end > period.last) {
            kept.push_back(poser.part(span, {period.last + 1, span.end}));
            if (hasHead) {
                kept.back().id = movie.nextSpanId();
                heirs[span.id] = {kept.back().id};
            }
        }
    }
    std::vector<SpanId> pieces;
    std::ranges::transform(kept, std::back_inserter(pieces), &Span::id);
    Result<Movie> cleared = replaceSpans(movie, kept, inTheWay);
    for (const Span& piece : kept)
        cleared = withMorphsKept(std::move(cleared), piece.id, *movie.score().spanAt(channel, piece.start));
    return cleared ? withPiecesLinked(withLinksPassedOn(*cleared, heirs), pieces) : cleared;
}

} // namespace footlight::movie
