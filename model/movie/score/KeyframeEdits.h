#pragma once

#include "model/movie/score/ScoreEdits.h"

/// Edits to when keyframes happen. None of them loses a keyframe.
namespace footlight::movie {

/// Moves a sprite's keyframe to another frame, past its neighbors if need be; beyond an end, the span grows to hold
/// it. Fails on another keyframe. The first keyframe belongs to the span's start, and can only be copied.
Result<Movie> retimeKeyframe(const Movie& movie, SpanId id, Frame from, Frame to);

/// The same, but the keyframe stays and a copy of it goes.
Result<Movie> repeatKeyframe(const Movie& movie, SpanId id, Frame from, Frame to);

/// Moves one edge of each span, as far as its neighbors and its keyframes allow. The first keyframe goes with the
/// start, and the others stay on their frames.
Result<Movie> moveSpanEdges(const Movie& movie, std::span<const SpanId> spans, SpanEdge edge, int frames);

/// Whether one vector shape turns into another between this keyframe and the next, which there must be.
bool isMorphed(const Movie& movie, const Span& span, std::size_t keyframe);
/// Whether anything changes gradually between them, or they only hold or turn a page.
bool isTweened(const Movie& movie, const Span& span, std::size_t keyframe);

} // namespace footlight::movie
