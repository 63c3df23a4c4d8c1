#include "model/movie/score/Rigs.h"

#include "model/base/Maths.h"
#include "model/base/Translation.h"

#include <numbers>
#include <set>

namespace footlight::movie {

namespace {

/// The nearest first.
std::vector<const Span*> parentsOf(const Score& score, const Span& sprite)
{
    std::vector<const Span*> parents;
    for (const Span* each = score.span(sprite.parent.sprite); each && std::ssize(parents) < longestRig;
         each = score.span(each->parent.sprite))
        parents.push_back(each);
    return parents;
}

double tidied(double number)
{
    return std::round(number * 100) / 100 + 0.0;
}

void transformPose(Pose& pose, const Transform& map, double turn)
{
    const PointF loc = map.map(pose.loc).withinLimits();
    const double growth = maths::hypot(map.m11, map.m12);
    pose.loc = map.isShift() ? loc : PointF{tidied(loc.x), tidied(loc.y)};
    pose.rotation += turn;
    if (std::abs(growth - 1) > 1e-9)
        pose.scale = tidied(pose.scale * growth);
}

/// From the pose's picture at its natural size to its parent's space, without the move to its loc.
Transform stretchOf(const Span& sprite, const Pose& pose, Size natural)
{
    const Size size = pose.size.value_or(natural);
    const auto ratio = [&](int Size::* side) { return natural.*side > 0 ? 1.0 * size.*side / natural.*side : 1; };
    return Transform::scale(ratio(&Size::width) * pose.scale / 100, ratio(&Size::height) * pose.scale / 100)
        .then(Transform::placing({}, pose.rotation, pose.skew, sprite.flipH, sprite.flipV));
}

} // namespace

Transform carryOf(const Score& score, const Span& sprite, Frame frame)
{
    Transform carry;
    const Span* follower = &sprite;
    for (const Span* parent : parentsOf(score, sprite)) {
        carry = carry.then(follower->parent.carrying(parent->exactPoseAt(frame, {})));
        follower = parent;
    }
    return carry;
}

std::vector<SpanId> withoutFollowers(const Movie& movie, std::span<const SpanId> sprites)
{
    const std::set<SpanId> all(sprites.begin(), sprites.end());
    std::vector<SpanId> leaders;
    std::ranges::copy_if(sprites, std::back_inserter(leaders), [&](SpanId id) {
        return movie.span(id)
               && std::ranges::none_of(parentsOf(movie.score(), *movie.span(id)),
                                       [&](const Span* parent) { return all.contains(parent->id); });
    });
    return leaders;
}

Result<Movie> setParent(const Movie& movie, SpanId sprite, SpanId parent, Frame frame)
{
    const Span* leader = movie.span(parent);
    const std::vector<const Span*> chain = leader ? parentsOf(movie.score(), *leader) : std::vector<const Span*>();
    if (parent == sprite || std::ranges::count(chain, sprite, &Span::id) > 0)
        return Error{translated("A sprite cannot follow itself, or one that follows it.")};
    if (std::ssize(chain) + 1 >= longestRig)
        return Error{translated("A chain of parents can be at most %1 long.", longestRig)};
    return editSprites(movie, {&sprite, 1}, [&](Span& span) {
        const Transform before = carryOf(movie.score(), span, frame);
        const Pose rest = leader ? leader->exactPoseAt(frame, {}) : Pose();
        span.parent = leader ? Parent{parent, rest.loc, rest.rotation, rest.scale} : Parent();
        const Transform change = before.then(carryOf(movie.score(), span, frame).inverted().value_or(Transform()));
        const double turn = tidied(maths::atan2(change.m12, change.m11) * 180 / std::numbers::pi);
        for (Keyframe& keyframe : span.keyframes)
            transformPose(keyframe.pose, change, turn);
    });
}

Result<Movie> transformSprites(const Movie& movie, std::span<const SpanId> sprites, const PoseScope& scope,
                               const Transform& map, double turn)
{
    return editSprites(movie, withoutFollowers(movie, sprites), [&](Span& span) {
        const Transform carry = carryOf(movie.score(), span, scope.frame);
        const Transform own
            = carry.isShift() && map.isShift() ? map : carry.then(map).then(carry.inverted().value_or(Transform()));
        repose(movie, span, scope, [&](Pose& pose) { transformPose(pose, own, turn); });
    });
}

Result<Movie> movePivot(const Movie& movie, SpanId sprite, const PoseScope& scope, PointF place)
{
    const Span* span = movie.span(sprite);
    if (!span)
        return Error{translated("That sprite is no longer in the score.")};
    const Pose shown = scope.shownPose(movie, *span);
    const Size natural = scope.naturalSizeOf(movie, shown.member);
    const PointF own = carryOf(movie.score(), *span, scope.frame).inverted().value_or(Transform()).map(place);
    const Point by = stretchOf(*span, shown, natural).inverted().value_or(Transform()).map(own - shown.loc).rounded();
    const auto moved = [&](const Pose& pose) {
        const PointF loc = pose.loc + stretchOf(*span, pose, scope.naturalSizeOf(movie, pose.member)).map(by);
        return PointF{tidied(loc.x), tidied(loc.y)};
    };
    Result<Movie> result = editSprites(movie, {&sprite, 1}, [&](Span& edited) {
        for (Keyframe& keyframe : edited.keyframes) {
            keyframe.pose.loc = moved(keyframe.pose);
            keyframe.pose.pivot = keyframe.pose.pivot + by;
        }
    });
    for (const Span* other : movie.score().spans()) {
        if (!result || other->parent.sprite != sprite)
            continue;
        Span follower = *other;
        Pose rest = shown;
        rest.loc = follower.parent.loc;
        rest.rotation = follower.parent.rotation;
        rest.scale = follower.parent.scale;
        follower.parent.loc = moved(rest);
        result = result->withSpan(std::move(follower));
    }
    return result;
}

} // namespace footlight::movie
