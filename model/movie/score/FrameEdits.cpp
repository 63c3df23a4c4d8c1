#include "model/movie/score/FrameEdits.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/score/MorphEdits.h"
#include "model/movie/score/SpriteLinks.h"

#include <algorithm>

namespace footlight::movie {

namespace {

using FrameMap = std::function<Frame(Frame)>;

/// Markers and parameters follow their frames even on locked spans, since their meaning stays the same.
Result<Movie> withFrameNumbers(Result<Movie> movie, const TimeKeys& keys, const FrameMap& map)
{
    if (!movie)
        return movie;
    const Movie before = *movie;
    ScoreSettings settings = before.score().settings();
    for (Marker& marker : settings.markers)
        marker.frame = map(marker.frame);
    movie = before.withScoreSettings(std::move(settings));
    for (const Span* original : before.score().spans()) {
        if (!movie || original->behaviors.empty())
            continue;
        Span span = *original;
        visitTimeParameters(span, keys, [&](Literal& value) {
            if (const int* frame = value.as<int>(); frame && *frame <= maxFrame)
                value = {map(*frame)};
        });
        if (span != *original)
            movie = movie->withSpan(std::move(span));
    }
    return movie;
}

bool actsOnLeaving(const Span& span)
{
    return span.channel == scriptChannel || (span.channel == tempoChannel && span.tempo.kind != TempoCue::Kind::Rate);
}

/// Spans that reach `frame` grow, unless they begin at `firstMoved` or later, and so move.
Result<Movie> openFrames(const Movie& movie, Frame frame, Frame firstMoved, int count, const TimeKeys& keys)
{
    if (count < 1 || count > maxFrame - movie.score().lastFrame())
        return Error{translated("From 1 to %1 frames can be inserted.", maxFrame - movie.score().lastFrame())};
    std::vector<Span> changed;
    for (const Span* original : movie.score().spans()) {
        if (original->end < frame)
            continue;
        Span span = *original;
        const bool isCue = !span.isSprite() && !isSoundChannel(span.channel) && span.length() == 1;
        if (span.start >= firstMoved || (isCue && actsOnLeaving(span))) {
            span.start += count;
        } else if (isCue) {
            continue;
        } else {
            for (Keyframe& keyframe : span.keyframes) {
                const Frame at = span.start + keyframe.offset;
                if (keyframe.offset > 0 && (at >= firstMoved || at == span.end))
                    keyframe.offset += count;
            }
        }
        span.end += count;
        changed.push_back(std::move(span));
    }
    return withFrameNumbers(replaceSpans(movie, std::move(changed)), keys,
                            [=](Frame each) { return each >= firstMoved ? each + count : each; });
}

/// For a span that goes on after the period.
Span closedUp(Span span, Period period, const Poser& poser)
{
    const Frame after = period.last + 1;
    if (span.start >= period.first) {
        span = poser.part(span, {after, span.end});
        span.start -= period.length();
    } else {
        const auto isInside = [&](const Keyframe& each) { return period.covers(span.start + each.offset); };
        // Keep the pose that the removed keyframes were tweening toward.
        if (std::ranges::any_of(span.keyframes, isInside))
            span.ensureKeyframe(after, poser.naturalSize(span.memberAt(after)));
        std::erase_if(span.keyframes, isInside);
        for (Keyframe& keyframe : span.keyframes) {
            if (span.start + keyframe.offset >= after)
                keyframe.offset -= period.length();
        }
    }
    span.end -= period.length();
    return span;
}

/// A split sprite lives on in its other parts when one goes with its frames.
Heirs partsBeyond(const Movie& movie, Period period, std::span<const SpanId> removed)
{
    Heirs heirs;
    for (const SpanId id : removed) {
        if (!movie.span(id)->isSprite() || heirs.contains(id))
            continue;
        const std::vector<SpanId> parts = partsOfSprite(movie, id);
        std::vector<SpanId> inside;
        std::vector<SpanId> beyond;
        for (const SpanId part : parts)
            (period.covers(movie.span(part)->start) && period.covers(movie.span(part)->end) ? inside : beyond)
                .push_back(part);
        for (const SpanId part : inside)
            heirs[part] = beyond;
    }
    return heirs;
}

Result<Movie> withoutMarkersIn(const Movie& movie, Period period)
{
    ScoreSettings settings = movie.score().settings();
    const auto next = std::ranges::upper_bound(settings.markers, period.last, {}, &Marker::frame);
    auto end = next;
    const auto first = std::ranges::lower_bound(settings.markers, period.first, {}, &Marker::frame);
    const bool sceneGoesOn
        = movie.score().lastFrame() > period.last && (next == settings.markers.end() || next->frame > period.last + 1);
    if (first != end && sceneGoesOn)
        --end;
    settings.markers.erase(first, end);
    return movie.withScoreSettings(std::move(settings));
}

} // namespace

void visitTimeParameters(Span& span, const TimeKeys& keys, const std::function<void(Literal&)>& visit)
{
    for (Attachment& attachment : span.behaviors) {
        const auto found = keys.find(attachment.script);
        if (found == keys.end())
            continue;
        for (Parameter& parameter : attachment.parameters) {
            if (std::ranges::any_of(found->second, [&](const auto& key) { return equalFolded(key, parameter.key); }))
                visit(parameter.value);
        }
    }
}

Result<Movie> insertFrames(const Movie& movie, Frame frame, int count, const TimeKeys& keys)
{
    return openFrames(movie, frame, frame + 1, count, keys);
}

Result<Movie> insertFramesBefore(const Movie& movie, Frame frame, int count, const TimeKeys& keys)
{
    return openFrames(movie, frame, frame, count, keys);
}

Result<Movie> removeFrames(const Movie& movie, Period period, const TimeKeys& keys, const MemberSizer& sizer)
{
    if (period.first < 1 || period.length() < 1)
        return Error{translated("At least one frame must be removed.")};
    const Poser poser(movie, sizer);
    std::vector<Span> changed;
    std::vector<SpanId> removed;
    for (const Span* span : movie.score().spans()) {
        if (span->end > period.last)
            changed.push_back(closedUp(*span, period, poser));
        else if (span->start >= period.first)
            removed.push_back(span->id);
        else if (span->end >= period.first)
            changed.push_back(poser.part(*span, {span->start, period.first - 1}));
    }
    Result<Movie> result = withoutMarkersIn(movie, period);
    if (result)
        result = replaceSpans(*result, changed, removed);
    for (const Span& span : changed)
        result = withMorphsKept(std::move(result), span.id, *movie.span(span.id),
                                [period](Frame each) { return each < period.first ? each : each + period.length(); });
    if (result)
        result = withLinksPassedOn(*result, partsBeyond(movie, period, removed));
    const int rate = movie.tempoAt(period.last + 1);
    if (result && movie.score().lastFrame() > period.last && result->tempoAt(period.first) != rate) {
        Frame free = period.first;
        while (const Span* wait = result->score().spanAt(tempoChannel, free))
            free = wait->end + 1;
        if (movie.tempoAt(free + period.length()) == rate)
            result = replaceSpans(*result,
                                  {{.channel = tempoChannel, .start = free, .end = free, .tempo = {.rate = rate}}});
    }
    return withFrameNumbers(std::move(result), keys, [period](Frame each) {
        return each < period.first ? each : std::max(each - period.length(), period.first);
    });
}

} // namespace footlight::movie
