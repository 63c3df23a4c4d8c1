#pragma once

#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/PoseEdits.h"

/// Edits to sprites whose shape changes over time.
namespace footlight::movie {

/// Whether the frame lies between the two keyframes of a morph, where what is seen is no member's shape.
bool isInMorph(const Movie& movie, const Span& span, Frame frame);
/// None unless the sprite shows a vector shape at that frame, or at its nearer end.
std::optional<VectorShape> vectorShapeAt(const Movie& movie, const Span& span, Frame frame);

/// To hundredths of a pixel, which is finer than can be seen and keeps files short.
void roundPoints(VectorShape& shape);
/// Adds a member beside the original, under a name like its own.
Result<AddedMember> addShapeVariant(const Movie& movie, Member original, VectorShape shape);

/// Follows an edit that made `sprite` out of `original`. Each keyframe that has come to lie in one of the original's
/// morphs gets a member with the shape that was seen there. `frameBefore` is for an edit that has moved frames.
Result<Movie> withMorphsKept(Result<Movie> edited, SpanId sprite, const Span& original,
                             const std::function<Frame(Frame)>& frameBefore = std::identity());

/// Changes the fill, line or form of a sprite's vector shape: that of every keyframe, or for one frame a copy of its
/// own.
Result<Movie> restyleShapes(const Movie& movie, SpanId sprite, const PoseScope& scope,
                            const std::function<void(VectorShape&)>& change);

} // namespace footlight::movie
