#include "model/movie/score/MorphEdits.h"

#include "model/movie/Tween.h"
#include "model/movie/VectorGeometry.h"
#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/VectorEdits.h"

#include <cmath>
#include <set>

namespace footlight::movie {

namespace {

const VectorShape* vectorShapeIn(const Movie& movie, MemberId id)
{
    return movie.member(id) ? movie.member(id)->as<VectorShape>() : nullptr;
}

/// Curves with as many points morph point by point. So each keeps the order of the end whose number of points it has.
VectorShape shapeBetween(const VectorShape& from, const VectorShape& to, double progress)
{
    VectorShape shape = morphed(from, to, progress);
    const VectorShape backward = morphed(to, from, 1 - progress);
    const std::size_t paired = std::min({from.curves.size(), to.curves.size(), shape.curves.size()});
    for (std::size_t index = 0; index < paired; ++index) {
        if (to.curves[index].vertices.size() > from.curves[index].vertices.size())
            shape.curves[index] = backward.curves[index];
    }
    roundPoints(shape);
    return shape;
}

} // namespace

bool isInMorph(const Movie& movie, const Span& span, Frame frame)
{
    const std::size_t index = span.keyframeIndexAt(frame);
    return index + 1 < span.keyframes.size() && frame - span.start > span.keyframes[index].offset
           && isMorphed(movie, span, index);
}

std::optional<VectorShape> vectorShapeAt(const Movie& movie, const Span& span, Frame frame)
{
    frame = std::clamp(frame, span.start, span.end);
    const VectorShape* shape = vectorShapeIn(movie, span.memberAt(frame));
    if (!shape)
        return std::nullopt;
    if (!isInMorph(movie, span, frame))
        return *shape;
    const std::size_t index = span.keyframeIndexAt(frame);
    return shapeBetween(*shape, *vectorShapeIn(movie, span.keyframes[index + 1].pose.member),
                        tweenedProgress(span, index, frame - span.start));
}

void roundPoints(VectorShape& shape)
{
    for (Curve& curve : shape.curves) {
        for (Vertex& vertex : curve.vertices) {
            // Adding nothing turns a negative zero into a plain one.
            for (PointF* point : {&vertex.point, &vertex.in, &vertex.out})
                *point = {std::round(point->x * 100) / 100 + 0.0, std::round(point->y * 100) / 100 + 0.0};
        }
    }
}

Result<AddedMember> addShapeVariant(const Movie& movie, Member original, VectorShape shape)
{
    std::string stem = original.name;
    if (const std::size_t space = stem.find_last_not_of("0123456789"); space != std::string::npos && stem[space] == ' ')
        stem.erase(space);
    original.name = stem.empty() ? stem : unusedMemberName(movie, stem);
    original.content = std::move(shape);
    const Slot from = original.slot;
    return addMember(movie, std::move(original), from);
}

Result<Movie> withMorphsKept(Result<Movie> edited, SpanId sprite, const Span& original,
                             const std::function<Frame(Frame)>& frameBefore)
{
    if (!edited || original.keyframes.size() < 2 || !edited->span(sprite))
        return edited;
    Span span = *edited->span(sprite);
    for (Keyframe& keyframe : span.keyframes) {
        Pose& pose = keyframe.pose;
        const Frame frame = frameBefore(span.start + keyframe.offset);
        if (pose.member != original.memberAt(frame) || !isInMorph(*edited, original, frame))
            continue;
        VectorShape seen = vectorShapeAt(*edited, original, frame).value_or(VectorShape());
        // A size that the edit gave it was measured against the earlier shape.
        if (const Size size = seen.box().size(); pose.size && !original.poseAt(frame, size).size)
            scalePose(pose, size, vectorShapeIn(*edited, pose.member)->box().size(), size);
        const Result<AddedMember> added = addShapeVariant(*edited, *edited->member(pose.member), std::move(seen));
        if (!added)
            return added.error();
        edited = added->movie;
        pose.member = added->id;
    }
    return span == *edited->span(sprite) ? edited : edited->withSpan(std::move(span));
}

Result<Movie> restyleShapes(const Movie& movie, SpanId sprite, const PoseScope& scope,
                            const std::function<void(VectorShape&)>& change)
{
    const Span& span = *movie.span(sprite);
    if (scope.isFrameOnly) {
        PoseScope within = scope;
        within.frame = std::clamp(scope.frame, span.start, span.end);
        const std::optional<VectorShape> seen = vectorShapeAt(movie, span, within.frame);
        if (!seen)
            return movie;
        VectorShape shape = *seen;
        change(shape);
        const Size natural = seen->box().size();
        return reshapeSprite(movie, {sprite, *seen, span.poseAt(within.frame, natural).size.value_or(natural)}, within,
                             std::move(shape));
    }
    Result<Movie> result = movie;
    std::set<MemberId> done;
    for (const Keyframe& keyframe : span.keyframes) {
        const VectorShape* own = vectorShapeIn(movie, keyframe.pose.member);
        if (!result || !own || !done.insert(keyframe.pose.member).second)
            continue;
        VectorShape shape = *own;
        change(shape);
        result = setVectorShape(*result, keyframe.pose.member, std::move(shape));
    }
    return result;
}

} // namespace footlight::movie
