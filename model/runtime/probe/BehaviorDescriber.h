#pragma once

#include "model/runtime/probe/Probe.h"

#include <deque>
#include <map>

namespace footlight::runtime {

/// Answers "what are this behavior's parameters?" for all of the editor. Asking means running the script in a throwaway
/// playback, so an answer is kept for as long as the movie differs only in the values that are stored for parameters.
class BehaviorDescriber {
public:
    BehaviorDescription describe(const movie::Movie& movie, MediaSource& media, MemberId script, Placement placement);

    /// How many playbacks it has had to make.
    int probeCount() const { return m_probeCount; }

private:
    struct Answers {
        movie::Movie movie;
        std::map<std::tuple<MemberId, Channel, Frame>, BehaviorDescription> descriptions;
    };

    Answers& answersFor(const movie::Movie& movie);

    std::deque<Answers> m_recent; ///< The latest first.
    int m_probeCount = 0;
};

} // namespace footlight::runtime
