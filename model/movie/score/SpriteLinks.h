#pragma once

#include "model/movie/Movie.h"

/// Keeps the parameters that point at sprites right when an edit gives sprites new ids. Links follow even on locked
/// spans, since their meaning stays the same. A link to a deleted sprite keeps its id, which no other sprite ever gets.
namespace footlight::movie {

bool shareFrames(const Span& first, const Span& second);

/// The sprite and those that carry it on in its channel without a gap, as the parts of a split sprite do, in order of
/// time. They have one name; without a name, they show the same member where they meet.
std::vector<SpanId> partsOfSprite(const Movie& movie, SpanId sprite);

/// For a sprite, those that have taken over some or all of its frames.
using Heirs = std::map<SpanId, std::vector<SpanId>>;

/// A link to a sprite that has gone, or that shares no frame with its user, passes to the first heir that does share
/// one. Failing that, a link to a sprite that has gone passes to its first heir.
Movie withLinksPassedOn(const Movie& movie, const Heirs& heirs);

/// Makes each of these pieces of longer spans point at the part of its target that shares its frames.
Movie withPiecesLinked(const Movie& movie, std::span<const SpanId> pieces);

/// Makes the `added` spans point at the copies of their targets. `copies` goes from original to copy.
Movie withCopiesLinked(const Movie& movie, std::span<const SpanId> added, const std::map<SpanId, SpanId>& copies);

/// For spans on their way to another movie: a link to any sprite but these becomes `lostSpan`.
void cutOutsideLinks(std::vector<Span>& spans);

/// The same movie, but it will give out no span id that `other` has given. What is on the clipboard may still name a
/// sprite that was undone.
Movie withSpanIdsSpent(const Movie& movie, const Movie& other);

} // namespace footlight::movie
