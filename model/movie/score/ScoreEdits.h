#pragma once

#include "model/movie/Movie.h"

#include <functional>

/// Edits of the score. Ids of spans that the movie does not have are passed over.
namespace footlight::movie {

inline constexpr int defaultSpriteLength = 30;

struct Cell {
    Channel channel = 1;
    Frame frame = 1;

    bool operator==(const Cell&) const = default;
};

/// A distance in the score.
struct Shift {
    int channels = 0;
    int frames = 0;

    bool operator==(const Shift&) const = default;
};

/// A movie with the spans that an edit added to it.
struct Placed {
    Movie movie;
    std::vector<SpanId> spans;
};

enum class SpanEdge { Start, End };

/// The spans of a channel that reach into the frames from `first` to `last`, in order of time.
std::span<const SpanId> spansBetween(const Movie& movie, Channel channel, Frame first, Frame last);

/// Adds each span with a new id, in its own channel or else the next one with room. Sprites keep their order from back
/// to front. A frame behavior has nowhere else to go, and fails where its frames are taken.
Result<Placed> addSpans(const Movie& movie, std::vector<Span> spans);

/// A sprite that stands still, for `addSpans`.
Span stillSprite(const Pose& pose, Cell first, int length = defaultSpriteLength);

/// One sprite, in the place of the first of these, that shows each of them for a frame. There must be at least one.
Span flipBook(std::span<const Span> sprites);

/// Where a new sprite that begins at `frame` is in front of all that it meets in its scene; channel 1 if there is no
/// such place.
Cell frontCell(const Movie& movie, Frame frame);

/// `length`, or less where a later span in the channel is in the way. Zero when the cell itself is taken.
int roomAt(const Movie& movie, Cell cell, int length);

/// Moves spans together, with their keyframes and behaviors. Frame behaviors stay in the script channel, and sprites
/// out of it. Fails if one would overlap a span that stays.
Result<Movie> moveSpans(const Movie& movie, std::span<const SpanId> spans, Shift shift);

/// The same, but the spans stay and copies of them go.
Result<Placed> copySpans(const Movie& movie, std::span<const SpanId> spans, Shift shift);

/// As much of `shift` as keeps all the spans inside the score.
Shift limitShift(const Movie& movie, std::span<const SpanId> spans, Shift shift);

/// Copies sprites to the nearest channels in front that have room, and frame behaviors to the next free frames.
Result<Placed> duplicateSpans(const Movie& movie, std::span<const SpanId> spans);

/// Moves one edge of each span, as far as its neighbors allow. Keyframes spread in proportion, and none is lost: a
/// span keeps at least a frame for each. The start of a sound or a video trims it, and the rest stays in place.
Result<Movie> stretchSpans(const Movie& movie, std::span<const SpanId> spans, SpanEdge edge, int frames);

/// Moves sprites on the stage, in every frame.
Result<Movie> offsetSprites(const Movie& movie, std::span<const SpanId> spans, Point by);

} // namespace footlight::movie
