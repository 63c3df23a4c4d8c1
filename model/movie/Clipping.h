#pragma once

#include "model/movie/ScoreEdits.h"

namespace footlight::movie {

/// What Copy takes: spans or members, with the movie that gives their ids a meaning.
struct Clipping {
    Movie source;
    std::vector<SpanId> spans;
    std::vector<MemberId> members;
};

/// Whether a clipping's ids mean the same in the movie that it is pasted into.
enum class Origin { SameMovie, OtherMovie };

/// Adds the clipping's spans so that the earliest begins at `frame`, in their own channels or the next with room.
/// Members that they need and the movie lacks come with them.
Result<Placed> pasteSpans(const Movie& movie, const Clipping& clipping, Origin origin, Frame frame);

struct PastedMembers {
    Movie movie;
    std::vector<MemberId> members;
};

/// Adds a new copy of each of the clipping's members to the first cast.
Result<PastedMembers> pasteMembers(const Movie& movie, const Clipping& clipping);

} // namespace footlight::movie
