#pragma once

#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpanParts.h"

/// Packing sprites into a film loop, and unpacking them again.
namespace footlight::movie {

/// The part of the stage that a sprite covers in a frame; empty if it shows nothing.
using SpriteBounds = std::function<Rect(const Span&, Frame)>;

/// Sprites made ready to be a film loop, with the place that they came from.
struct PackedSprites {
    FilmLoop loop;
    std::vector<Span> originals; ///< Cut down to `period`.
    Period period;
    Point loc; ///< Where a sprite of the loop looks the same as they did.
};

/// Takes the sprites among `spans`, or just what they have in the frames `within`. The box bounds every frame.
Result<PackedSprites> packSprites(const Movie& movie, std::span<const SpanId> spans, std::optional<Period> within,
                                  const MemberSizer& sizer, const SpriteBounds& bounds);

/// Gives a film loop new contents. Fails if it would come to hold itself.
Result<Movie> refillFilmLoop(const Movie& movie, MemberId member, const PackedSprites& packed);

/// Replaces the sprites that were packed by one sprite of `member`.
Result<Placed> replaceByFilmLoop(const Movie& movie, const PackedSprites& packed, MemberId member,
                                 const MemberSizer& sizer);

/// Adds a film loop's sprites to the score from `cell` on, as they look in a sprite of it at `loc`.
Result<Placed> unpackFilmLoop(const Movie& movie, MemberId member, Cell cell, Point loc);

/// The same for a sprite that begins with a film loop. It is replaced if it does nothing but play the loop once, and
/// otherwise stays, behind them.
Result<Placed> unpackSprite(const Movie& movie, SpanId sprite);

} // namespace footlight::movie
