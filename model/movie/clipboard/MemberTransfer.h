#pragma once

#include "model/movie/Movie.h"

namespace footlight::movie {

/// Whether the ids of one movie mean the same in another.
enum class Origin { SameMovie, OtherMovie };

struct TransferredMembers {
    Movie movie;
    std::map<MemberId, MemberId> ids; ///< From the source's to the movie's.
};

/// Adds a new copy of each of the source's members in `copied`, and finds or adds a member of `movie` for all else that
/// they and the source's `spans` need. One with the same name and contents is used again, and new ones go in `cast`.
Result<TransferredMembers> transferMembers(const Movie& movie, const Movie& source, std::span<const SpanId> spans,
                                           std::span<const MemberId> copied, Origin origin, int cast = 1);

} // namespace footlight::movie
