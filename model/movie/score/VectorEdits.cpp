#include "model/movie/score/VectorEdits.h"

#include "model/movie/PoseProperties.h"
#include "model/movie/VectorGeometry.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/ClipEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/MorphEdits.h"

#include <algorithm>

namespace footlight::movie {

namespace {

Curve ovalIn(const RectF& box)
{
    constexpr double quarterCircleHandle = 0.5523;
    const PointF middle = box.center();
    const PointF across{box.width() / 2 * quarterCircleHandle, 0};
    const PointF down{0, box.height() / 2 * quarterCircleHandle};
    return {{{{middle.x, box.top}, PointF() - across, across},
             {{box.right, middle.y}, PointF() - down, down},
             {{middle.x, box.bottom}, across, PointF() - across},
             {{box.left, middle.y}, down, PointF() - down}},
            true};
}

Curve curveOfShape(const Shape& shape, const RectF& box)
{
    if (shape.kind == ShapeKind::Oval)
        return ovalIn(box);
    const Vertex corners[]
        = {{{box.left, box.top}}, {{box.right, box.top}}, {{box.right, box.bottom}}, {{box.left, box.bottom}}};
    if (shape.kind != ShapeKind::Line)
        return {{std::begin(corners), std::end(corners)}, true};
    return shape.lineDirection == LineDirection::Rising ? Curve{{corners[3], corners[1]}}
                                                        : Curve{{corners[0], corners[2]}};
}

int keyframesShowing(const Span& span, MemberId member)
{
    return static_cast<int>(
        std::ranges::count_if(span.keyframes, [member](const Keyframe& each) { return each.pose.member == member; }));
}

/// In the movie's score and in every clip.
int keyframesShowing(const Movie& movie, MemberId member)
{
    int count = 0;
    withEverySpan(movie, [&](const Span& span) { count += keyframesShowing(span, member); });
    return count;
}

bool isShownByOthers(const Movie& movie, const Span& sprite, MemberId member)
{
    return keyframesShowing(movie, member) > keyframesShowing(sprite, member);
}

/// Gives where the middle was.
Point centerOnOrigin(VectorShape& shape)
{
    const Point middle = shape.bounds().center().rounded();
    mapCurves(shape.curves, Transform::shift(Point() - middle));
    roundPoints(shape);
    return middle;
}

Result<void> checkVertexCount(const VectorShape& shape)
{
    if (shape.vertexCount() > maxVertices)
        return Error{translated("A shape can have at most %1 points. Draw the rest as another shape.", maxVertices)};
    return {};
}

Result<Movie> vectorizeSprite(const Movie& movie, const Span& original)
{
    Movie result = movie;
    Span sprite = original;
    std::vector<MemberId> made;
    for (Keyframe& keyframe : sprite.keyframes) {
        Pose& pose = keyframe.pose;
        const Member* member = movie.member(pose.member);
        const Shape* plain = member ? member->as<Shape>() : nullptr;
        if (!plain)
            continue;
        const Size size = pose.size.value_or(plain->size);
        const VectorShape shape = vectorShapeOf(*plain, size, pose.color);
        const auto same
            = std::ranges::find_if(made, [&](MemberId id) { return *result.member(id)->as<VectorShape>() == shape; });
        if (same != made.end()) {
            pose.member = *same;
        } else if (result.member(member->id)->as<Shape>() && !isShownByOthers(movie, original, member->id)) {
            Member changed = *member;
            changed.content = shape;
            (void)result.put(std::move(changed));
            made.push_back(member->id);
        } else {
            const Result<AddedMember> added = addShapeVariant(result, *member, shape);
            if (!added)
                return added.error();
            result = added->movie;
            pose.member = made.emplace_back(added->id);
        }
        if (!plain->size.isEmpty())
            pose.pivot = Transform::scale(1.0 * size.width / plain->size.width, 1.0 * size.height / plain->size.height)
                             .map(pose.pivot)
                             .rounded();
        pose.size.reset();
        pose.color = black;
    }
    return result.withSpan(std::move(sprite));
}

} // namespace

VectorShape vectorShapeOf(const Shape& shape, Size size, Color color)
{
    const bool isFilled = shape.filled && shape.kind != ShapeKind::Line;
    const double width = isFilled ? 0 : std::clamp(shape.lineSize, 0, maxLineWidth);
    const double narrowest = std::min(size.width, size.height) / 2.0;
    // A plain shape's outline lies inside its rectangle.
    const double inset = shape.kind == ShapeKind::Line ? 0 : std::min(width / 2, narrowest);
    return {.curves = {curveOfShape(shape, RectF::of(Rect::at({}, size)).grown(-inset))},
            .fill = {.kind = isFilled ? Fill::Kind::Solid : Fill::Kind::None, .color = color},
            .stroke = {.width = width,
                       .color = isFilled ? Stroke().color : color,
                       .cap = Stroke::Cap::Flat,
                       .join = Stroke::Join::Sharp},
            .cornerRadius
            = shape.kind == ShapeKind::RoundRect ? std::max(std::min(roundRectRadius, narrowest) - inset, 0.0) : 0};
}

Result<Placed> addVectorSprite(const Movie& movie, VectorShape shape, const std::string& name, Frame frame)
{
    if (const Result<void> checked = checkVertexCount(shape); !checked)
        return checked.error();
    const Point loc = centerOnOrigin(shape);
    const Result<AddedMember> added
        = addMember(movie, {.name = unusedMemberName(movie, name), .content = std::move(shape)});
    if (!added)
        return added.error();
    const Cell first = frontCell(added->movie, frame);
    const int length = lengthWithinScene(added->movie, first.frame, defaultSpriteLength);
    return addSpans(added->movie, {stillSprite({.member = added->id, .loc = loc}, first, length)});
}

Movie withShapeCentered(const Movie& movie, SpanId sprite)
{
    Span span = *movie.span(sprite);
    Pose& pose = span.keyframes.front().pose;
    const Member* shown = movie.member(pose.member);
    if (!shown || !shown->as<VectorShape>() || pose != Pose{.member = pose.member, .loc = pose.loc} || span.flipH
        || span.flipV || span.keyframes.size() > 1 || isShownByOthers(movie, span, pose.member))
        return movie;
    Member member = *shown;
    movePose(pose, centerOnOrigin(*member.as<VectorShape>()));
    return *movie.withMember(std::move(member))->withSpan(std::move(span));
}

Result<Movie> setVectorShape(const Movie& movie, MemberId id, VectorShape shape)
{
    if (const Result<void> checked = checkVertexCount(shape); !checked)
        return checked.error();
    roundPoints(shape);
    Member member = *movie.member(id);
    const Size before = member.as<VectorShape>()->box().size();
    const Size after = shape.box().size();
    member.content = std::move(shape);
    Result<Movie> changed = movie.withMember(std::move(member));
    if (!changed || before == after)
        return changed;
    return withEverySpan(*changed, [&](Span& span) {
        for (Keyframe& keyframe : span.keyframes) {
            if (keyframe.pose.member == id && keyframe.pose.size)
                scalePose(keyframe.pose, after, before, after);
        }
    });
}

Result<Movie> reshapeSprite(const Movie& movie, const ShownShape& shown, const PoseScope& scope, VectorShape shape,
                            bool sparesOthers)
{
    if (shape == shown.shape)
        return movie;
    Result<Movie> ready = makeVectorShapes(movie, {&shown.sprite, 1});
    if (!ready)
        return ready;
    const Span* sprite = ready->span(shown.sprite);
    const Member* member = sprite ? ready->member(sprite->memberAt(scope.frame)) : nullptr;
    if (!member || !member->as<VectorShape>())
        return Error{translated("That sprite does not show a vector shape.")};

    const bool needsKeyframe = scope.isFrameOnly || *member->as<VectorShape>() != shown.shape;
    const bool isAtKeyframe
        = sprite->start + sprite->keyframes[sprite->keyframeIndexAt(scope.frame)].offset == scope.frame;
    const bool needsCopy = needsKeyframe ? !isAtKeyframe || keyframesShowing(*ready, member->id) > 1
                                         : sparesOthers && isShownByOthers(*ready, *sprite, member->id);
    if (!needsCopy)
        return setVectorShape(*ready, member->id, std::move(shape));

    const Result<AddedMember> added = addShapeVariant(*ready, *member, shown.shape);
    if (!added)
        return added.error();
    PoseScope reach = scope;
    reach.isFrameOnly = needsKeyframe;
    Result<Movie> own = reposeSprites(added->movie, {&shown.sprite, 1}, reach, [&](Pose& pose) {
        if (pose.member == member->id)
            pose.member = added->id;
        if (needsKeyframe)
            pose.size = shown.size == shown.shape.box().size() ? std::nullopt : std::optional(shown.size);
    });
    return own ? setVectorShape(*own, added->id, std::move(shape)) : own;
}

Result<Movie> makeVectorShapes(const Movie& movie, std::span<const SpanId> sprites)
{
    if (const Result<void> unlocked = checkSpansUnlocked(movie, sprites); !unlocked)
        return unlocked.error();
    Result<Movie> result = movie;
    for (const Span& sprite : spritesWithIds(movie, sprites)) {
        if (result)
            result = vectorizeSprite(*result, sprite);
    }
    return result;
}

Result<Movie> drawOn(const Movie& movie, std::span<const SpanId> sprites, const PoseScope& scope)
{
    if (std::ranges::count(spritesWithIds(movie, sprites), 1, &Span::length) > 0)
        return Error{translated("Drawing on takes at least two frames. Lengthen the sprite in the Score first.")};
    Result<Movie> ready = makeVectorShapes(movie, sprites);
    if (!ready)
        return ready;
    return editSprites(*ready, sprites, [&](Span& sprite) {
        const Frame last = std::min(
            scope.frame > sprite.start ? scope.frame : sprite.start + movie.tempoAt(sprite.start), sprite.end);
        sprite.ensureKeyframe(last, scope.naturalSizeOf(*ready, sprite.memberAt(last)));
        for (Keyframe& keyframe : sprite.keyframes)
            keyframe.pose.drawn = std::min(std::round(100.0 * keyframe.offset / (last - sprite.start)), 100.0);
        sprite.tweening.untweened &= ~bitOf(&Pose::drawn);
    });
}

} // namespace footlight::movie
