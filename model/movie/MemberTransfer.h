#pragma once

#include "model/movie/Movie.h"

namespace footlight::movie {

/// Whether the ids of one movie mean the same in another.
enum class Origin { SameMovie, OtherMovie };

struct TransferredMembers {
    Movie movie;
    std::map<MemberId, MemberId> ids; ///< From the source's to the movie's.
};

/// Finds or adds a member of `movie` for each of the source's `wanted`, and for all that film loops among them hold.
/// One with the same name and contents is used again, and new ones go in `cast`.
Result<TransferredMembers> transferMembers(const Movie& movie, const Movie& source, std::span<const MemberId> wanted,
                                           Origin origin, int cast = 1);

} // namespace footlight::movie
