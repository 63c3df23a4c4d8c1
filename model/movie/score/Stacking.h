#pragma once

#include "model/movie/Movie.h"

namespace footlight::movie {

enum class Restack { Forward, Backward, ToFront, ToBack };

/// Moves sprites past the next one that shares frames with them, or past all. Others make room, and keep their order.
Result<Movie> restackSprites(const Movie& movie, std::span<const SpanId> spans, Restack how);

} // namespace footlight::movie
