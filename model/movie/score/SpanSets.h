#pragma once

#include "model/movie/Movie.h"

/// What edits of several spans at once have in common.
namespace footlight::movie {

/// A run of frames, both ends included.
struct Period {
    Frame first = 1;
    Frame last = 1;

    int length() const { return last - first + 1; }
    bool covers(Frame frame) const { return frame >= first && frame <= last; }
    bool operator==(const Period&) const = default;
};

/// Copies of those of the spans that the movie has.
std::vector<Span> spansWithIds(const Movie& movie, std::span<const SpanId> ids);

/// The same for sprites alone, in order of channel and then time.
std::vector<Span> spritesWithIds(const Movie& movie, std::span<const SpanId> ids);

/// From the first frame of any of the spans to the last. There must be at least one.
Period periodOf(std::span<const Span> spans);

/// Fails with a reason that names the first lock in the way.
Result<void> checkSpansUnlocked(const Movie& movie, std::span<const SpanId> spans);

/// Takes out `removed` and puts in `spans` all at once, so that they are never in each other's way. A span replaces the
/// one with its id, and gets a new id if it has none. Fails if a span that changes, or a channel that gains one, is
/// locked.
Result<Movie> replaceSpans(const Movie& movie, std::vector<Span> spans, std::span<const SpanId> removed = {});

} // namespace footlight::movie
