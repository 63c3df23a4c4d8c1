#pragma once

#include "model/movie/score/PoseEdits.h"
#include "model/movie/score/ScoreEdits.h"

/// Making and changing vector shapes and their sprites.
namespace footlight::movie {

/// A sprite's vector shape as one frame shows it, which between two keyframes is no member's.
struct ShownShape {
    SpanId sprite;
    VectorShape shape;
    Size size; ///< What its box is stretched to.
};

/// A vector shape that looks like the shape at this size, with its origin at the top left.
VectorShape vectorShapeOf(const Shape& shape, Size size, Color color);

/// Adds a member and a sprite of it, in front. The curves are in the score's space, and their middle becomes the
/// registration point.
Result<Placed> addVectorSprite(const Movie& movie, VectorShape shape, const std::string& name, Frame frame);
/// Puts the registration point of a sprite's shape in its middle again, unless the sprite is posed or its member
/// shared.
Movie withShapeCentered(const Movie& movie, SpanId sprite);

/// Changes a member. Sprites that stretch it go on stretching it by as much, so its other points stay where they are.
Result<Movie> setVectorShape(const Movie& movie, MemberId id, VectorShape shape);
/// Changes what a sprite shows. For one frame, or in a morph, that is a keyframe with a member of its own. Otherwise it
/// is the member, or with `sparesOthers` a copy if other sprites show it. A plain shape becomes a vector shape first.
Result<Movie> reshapeSprite(const Movie& movie, const ShownShape& shown, const PoseScope& scope, VectorShape shape,
                            bool sparesOthers = false);

/// Turns the sprites' rectangles, ovals and lines into vector shapes. Tweens of size and color become morphs.
Result<Movie> makeVectorShapes(const Movie& movie, std::span<const SpanId> sprites);

/// Has each sprite drawn from nothing at its start to whole at the scope's frame, or if that is its start, a second on.
Result<Movie> drawOn(const Movie& movie, std::span<const SpanId> sprites, const PoseScope& scope);

} // namespace footlight::movie
