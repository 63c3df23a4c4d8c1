#pragma once

#include "model/runtime/host/Host.h"
#include "model/runtime/scene/SceneChanges.h"

namespace footlight::runtime {

/// Slows a loop that animates with `updateStage` to 60 pictures a second, so that it can be seen. Behaviors that each
/// call it once a frame must not be slowed; a loop is told from them by its changing the same sprite again.
class UpdatePacer {
public:
    void startFrame();
    /// Notes one `updateStage` of a stage with so many sprites, and gives the time until which the movie is to be held.
    Time noteUpdate(const SceneChanges::Channels& changed, std::size_t spriteCount, Time now);

private:
    SceneChanges::Channels m_changed;
    std::size_t m_updates = 0;
    Time m_due{};
};

} // namespace footlight::runtime
