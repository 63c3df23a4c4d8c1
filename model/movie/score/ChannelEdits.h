#pragma once

#include "model/movie/Movie.h"

#include <functional>

/// Edits to the headers of channels, and the rule of their locks.
namespace footlight::movie {

Result<Movie> changeChannel(const Movie& movie, Channel channel, const std::function<void(ChannelSettings&)>& change);

/// Fails, with the reason, if the span or its channel is locked.
Result<void> checkSpanIsOpen(const Movie& movie, const Span& span);

/// `edited`, unless it changes a span that is locked in `before` or puts one in a locked channel.
Result<Movie> respectingLocks(const Movie& before, Result<Movie> edited);

} // namespace footlight::movie
