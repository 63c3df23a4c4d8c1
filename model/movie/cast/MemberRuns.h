#pragma once

#include "model/movie/Movie.h"

namespace footlight::movie {

/// Slots of a cast that a sprite finds by counting, so that what lies in them must stay in that order.
struct MemberRun {
    Slot first;
    int last = 1; ///< The number of the last slot.
    MemberId behavior; ///< The one that counts through them. None for a picture and its mask.
    std::vector<MemberId> members; ///< Those that the sprite uses, in order. Any other slot holds none that it would.
};

/// A sprite in the Mask ink is masked by whatever picture follows its own. And a behavior whose script takes the
/// numbers of two of its member parameters is taken to use the members of that type between them, as a flip book does.
class RunFinder {
public:
    explicit RunFinder(const Movie& movie);

    std::vector<MemberRun> runsOf(const Span& span);

private:
    bool takesNumberOf(MemberId script, const std::string& key);

    const Movie& m_movie;
    std::map<std::pair<MemberId, std::string>, bool> m_answers;
};

} // namespace footlight::movie
