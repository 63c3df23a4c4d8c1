#include "model/movie/score/KeyframeEdits.h"

#include "model/base/Translation.h"
#include "model/movie/score/SoundEdits.h"

namespace footlight::movie {

namespace {

Result<Movie> placeKeyframeAt(const Movie& movie, SpanId id, Frame from, Frame to, bool keepsOriginal)
{
    if (!movie.span(id))
        return Error{translated("The sprite is no longer in the score.")};
    Span span = *movie.span(id);
    const auto keyframeOn
        = [&](Frame frame) { return std::ranges::find(span.keyframes, frame - span.start, &Keyframe::offset); };
    const auto original = keyframeOn(from);
    if (original == span.keyframes.end())
        return Error{translated("There is no keyframe at frame %1.", from)};
    if (from == to)
        return movie;
    if (keyframeOn(to) != span.keyframes.end())
        return Error{translated("Frame %1 already has a keyframe.", to)};
    Keyframe placed = *original;
    placed.offset = to - span.start;
    if (!keepsOriginal)
        span.keyframes.erase(original);
    span.keyframes.push_back(std::move(placed));
    std::ranges::sort(span.keyframes, {}, &Keyframe::offset);
    const int earlier = std::max(span.start - to, 0);
    for (Keyframe& keyframe : span.keyframes)
        keyframe.offset += earlier;
    span.start -= earlier;
    span.end = std::max(span.end, to);
    return movie.withSpan(std::move(span));
}

} // namespace

Result<Movie> retimeKeyframe(const Movie& movie, SpanId id, Frame from, Frame to)
{
    return placeKeyframeAt(movie, id, from, to, false);
}

Result<Movie> repeatKeyframe(const Movie& movie, SpanId id, Frame from, Frame to)
{
    return placeKeyframeAt(movie, id, from, to, true);
}

Result<Movie> moveSpanEdges(const Movie& movie, std::span<const SpanId> spans, SpanEdge edge, int frames)
{
    // A stretch finds how far the neighbors let each edge go.
    Result<Movie> result = stretchSpans(movie, spans, edge, frames);
    for (const SpanId id : spans) {
        if (!result || !movie.span(id))
            continue;
        Span span = *movie.span(id);
        const Span& stretched = *result->span(id);
        if (edge == SpanEdge::End) {
            // A file may hold keyframes beyond a span's end, and those must not pull the end out to them.
            const Frame earliest = std::min(span.start + span.keyframes.back().offset, span.end);
            span.end = std::max(stretched.end, earliest);
        } else {
            const int latest = span.keyframes.size() > 1 ? span.keyframes[1].offset - 1 : span.length() - 1;
            const int later = std::min(stretched.start - span.start, latest);
            if (later != 0 && playsSoundOrVideo(movie, span))
                span.sound.skipped = skippedFrom(movie, span, span.start + later);
            span.start += later;
            for (Keyframe& keyframe : std::span(span.keyframes).subspan(1))
                keyframe.offset -= later;
        }
        result = result->withSpan(std::move(span));
    }
    return result;
}

bool isMorphed(const Movie& movie, const Span& span, std::size_t keyframe)
{
    const auto isVector = [&](MemberId id) { return movie.member(id) && movie.member(id)->as<VectorShape>(); };
    const MemberId from = span.keyframes[keyframe].pose.member;
    const MemberId to = span.keyframes[keyframe + 1].pose.member;
    return span.tweening.shape && from != to && isVector(from) && isVector(to);
}

bool isTweened(const Movie& movie, const Span& span, std::size_t keyframe)
{
    const Frame first = span.start + span.keyframes[keyframe].offset;
    const Frame last = span.start + span.keyframes[keyframe + 1].offset - 1;
    // Any size will do for a member's own, since it is only compared with itself.
    const auto poseIn = [&](Frame frame) { return span.exactPoseAt(frame, {1, 1}); };
    return isMorphed(movie, span, keyframe) || poseIn(first) != poseIn(last);
}

} // namespace footlight::movie
