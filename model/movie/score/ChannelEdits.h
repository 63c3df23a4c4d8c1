#pragma once

#include "model/movie/Movie.h"

#include <functional>

/// Edits to the headers of channels, and the rule of their locks.
namespace footlight::movie {

Result<Movie> changeChannel(const Movie& movie, Channel channel, const std::function<void(ChannelSettings&)>& change);

/// The first and the last channel of the folder that this one is in.
std::pair<Channel, Channel> folderAround(const Score& score, Channel channel);
bool beginsFolder(const Score& score, Channel channel);
/// An empty name takes the channels out of their folder.
Result<Movie> putInFolder(const Movie& movie, Channel first, Channel last, const std::string& name);

/// Fails, with the reason, if the span or its channel is locked.
Result<void> checkSpanIsOpen(const Movie& movie, const Span& span);

/// `edited`, unless it changes a span that is locked in `before` or puts one in a locked channel.
Result<Movie> respectingLocks(const Movie& before, Result<Movie> edited);

} // namespace footlight::movie
