#pragma once

#include "model/movie/cast/MemberRuns.h"

#include <set>

namespace footlight::movie {

/// All that must go with some spans or members for them to look and act the same in another movie.
struct MemberNeeds {
    /// Each once, in the order found. Missing members are among them.
    std::vector<MemberId> members;
    /// Those that only a script or a parameter's text names, so that a namesake in the other movie takes their place.
    std::set<MemberId> namedOnly;
    /// In the cast's order, and joined where they overlap.
    std::vector<MemberRun> runs;
};

/// `members` are among the needs themselves.
MemberNeeds needsOf(const Movie& movie, std::span<const SpanId> spans, std::span<const MemberId> members);

} // namespace footlight::movie
