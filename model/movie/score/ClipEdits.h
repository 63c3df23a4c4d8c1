#pragma once

#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpanParts.h"

/// Making clips of sprites, and sprites of clips.
namespace footlight::movie {

/// The part of its score's space that a sprite covers in a frame; empty if it shows nothing.
using SpriteBounds = std::function<Rect(const Movie&, const Span&, Frame)>;

/// Calls `change` on every span of the movie's score and of each clip. Open clips stay open.
Movie withEverySpan(const Movie& original, const std::function<void(Span&)>& change);

/// Puts the spans, or just what they have in the frames `within`, into a new clip, and one sprite of that in their
/// place. The clip has the id that was the movie's next.
Result<Placed> makeClip(const Movie& movie, std::span<const SpanId> spans, std::optional<Period> within,
                        const std::string& name, const MemberSizer& sizer, const SpriteBounds& bounds);

/// Closes the clip that is open, with its box round its parts again. No use of it moves or changes its scale.
Movie closedAndFitted(const Movie& movie, const SpriteBounds& bounds);

/// Gives these sprites a copy of the clip that the first shows.
Result<Movie> makeUnique(const Movie& movie, std::span<const SpanId> sprites);

/// Replaces a sprite of a clip by the clip's parts, as they look in it. Fails if its motion or behaviors would be lost.
Result<Placed> breakApart(const Movie& movie, SpanId sprite, const MemberSizer& sizer);

/// Version 1 and Director show a film loop without its sprite's ink and colors. This takes away those that would show.
Movie withClipsUntinted(const Movie& movie);

} // namespace footlight::movie
