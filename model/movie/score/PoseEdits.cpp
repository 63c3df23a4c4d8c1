#include "model/movie/score/PoseEdits.h"

#include "model/base/Translation.h"
#include "model/movie/score/MorphEdits.h"

namespace footlight::movie {

Size PoseScope::naturalSizeOf(const Movie& movie, MemberId id) const
{
    return movie.member(id) ? naturalSize(*movie.member(id)) : Size{};
}

Pose PoseScope::shownPose(const Movie& movie, const Span& span) const
{
    return span.poseAt(frame, naturalSizeOf(movie, span.memberAt(frame)));
}

Error lockedError(const Span& span)
{
    return {span.locked ? translated("The span in %1 is locked. Unlock it to change it.", channelTitle(span.channel))
                        : translated("Everything in %1 is locked. Unlock the channel to change it.",
                                     channelTitle(span.channel))};
}

Result<Movie> editSprites(const Movie& movie, std::span<const SpanId> spans, const std::function<void(Span&)>& change)
{
    Result<Movie> edited = movie;
    const Span* locked = nullptr;
    bool hasEdited = false;
    for (const SpanId id : spans) {
        const Span* span = movie.span(id);
        if (!edited || !span || !span->isSprite())
            continue;
        if (movie.score().isLocked(*span)) {
            locked = span;
            continue;
        }
        Span copy = *span;
        change(copy);
        edited = withMorphsKept(edited->withSpan(std::move(copy)), id, *span);
        hasEdited = true;
    }
    if (locked && !hasEdited)
        return lockedError(*locked);
    return edited;
}

void repose(const Movie& movie, Span& span, const PoseScope& scope, const std::function<void(Pose&)>& change)
{
    if (!scope.isFrameOnly) {
        for (Keyframe& keyframe : span.keyframes)
            change(keyframe.pose);
        return;
    }
    const Pose shown = scope.shownPose(movie, span);
    Pose changed = shown;
    change(changed);
    if (changed != shown)
        span.ensureKeyframe(scope.frame, {}).pose = changed;
}

Result<Movie> reposeSprites(const Movie& movie, std::span<const SpanId> spans, const PoseScope& scope,
                            const std::function<void(Pose&)>& change)
{
    return editSprites(movie, spans, [&](Span& span) { repose(movie, span, scope, change); });
}

void movePose(Pose& pose, Point by)
{
    pose.loc = (pose.loc + by).withinLimits();
}

void scalePose(Pose& pose, Size natural, Size from, Size to)
{
    const auto scaled = [&](int Size::* side) {
        const int old = pose.size.value_or(natural).*side;
        return from.*side > 0 ? toCoordinate(1.0 * old * (to.*side) / (from.*side)) : old + to.*side;
    };
    const Size size{scaled(&Size::width), scaled(&Size::height)};
    pose.size = size == natural ? std::nullopt : std::optional(size);
}

Result<Movie> bendPath(const Movie& movie, SpanId span, const PoseScope& scope, Point by)
{
    PoseScope point = scope;
    point.isFrameOnly = true;
    return editSprites(movie, {&span, 1}, [&](Span& sprite) {
        const std::size_t count = sprite.keyframes.size();
        repose(movie, sprite, point, [by](Pose& pose) { movePose(pose, by); });
        if (count == 2 && sprite.keyframes.size() == 3 && sprite.tweening.curvature == 0)
            sprite.tweening.curvature = 100;
    });
}

} // namespace footlight::movie
