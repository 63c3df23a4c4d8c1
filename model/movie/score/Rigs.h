#pragma once

#include "model/movie/score/PoseEdits.h"

/// Sprites that move together: parents and their followers, and selections that turn as one.
namespace footlight::movie {

/// How long a chain of parents can be.
inline constexpr int longestRig = 32;

/// What the sprite's parents do to it in a frame.
Transform carryOf(const Score& score, const Span& sprite, Frame frame);

/// Those of the sprites that do not follow another of them.
std::vector<SpanId> withoutFollowers(const Movie& movie, std::span<const SpanId> sprites);

/// The sprite stays where it is in this frame. With no parent it is set free. Fails if it would follow itself.
Result<Movie> setParent(const Movie& movie, SpanId sprite, SpanId parent, Frame frame);

/// Moves, turns and scales sprites on the stage as one. `map` must not skew or mirror.
Result<Movie> transformSprites(const Movie& movie, std::span<const SpanId> sprites, const PoseScope& scope,
                               const Transform& map, double turn = 0);

/// Puts the sprite's pivot at a place on the stage, and leaves its picture where it is in each keyframe.
Result<Movie> movePivot(const Movie& movie, SpanId sprite, const PoseScope& scope, PointF place);

} // namespace footlight::movie
