#pragma once

#include "model/runtime/host/Host.h"
#include "model/runtime/scene/DisplayList.h"

#include <set>

namespace footlight::player {

/// Slows a loop that animates with `updateStage` to 60 pictures a second, so that it can be seen. Behaviors that each
/// call it once a frame must not be slowed; a loop is told from them by its changing the same sprite again.
class UpdatePacer {
public:
    void startFrame();
    /// Notes one `updateStage`, and gives the time until which the movie should be held.
    runtime::Time noteUpdate(const runtime::DisplayList& before, const runtime::DisplayList& after, runtime::Time now);

private:
    std::set<Channel> m_changed;
    std::size_t m_updates = 0;
    runtime::Time m_due{};
};

} // namespace footlight::player
