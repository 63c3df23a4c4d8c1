#pragma once

#include "model/movie/Movie.h"

/// Sprites that show only where another sprite is.
namespace footlight::movie {

/// Makes `mask` a mask, if it is not one yet, and has these sprites show only where it is.
Result<Movie> maskSprites(const Movie& movie, std::span<const SpanId> sprites, SpanId mask);
/// Whether it is a mask, or has one that is still there.
bool takesPartInMasking(const Score& score, const Span& sprite);
/// Sets these sprites free, and all that those among them mask. A mask with nothing left to mask is seen again.
Result<Movie> releaseMasks(const Movie& movie, std::span<const SpanId> sprites);

/// For parts on their way into a clip: `use` takes over a mask that they all have, or is the mask that they all are.
/// Fails if a mask would be parted from what it masks.
Result<void> handMaskingUp(const Score& score, std::vector<Span>& parts, Span& use);
/// For parts on their way out of a clip: they take over its use's part in masking. Fails if they cannot.
Result<void> handMaskingDown(const Score& score, const Span& use, std::vector<Span>& parts);

} // namespace footlight::movie
