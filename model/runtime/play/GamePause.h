#pragma once

#include "model/runtime/play/Parts.h"

/// `the gamePaused`. Frames go on meanwhile, but only for the sprites that ignore it.
namespace footlight::runtime {

struct GamePause {
    bool isWanted = false;
    std::optional<Time> since; ///< None while the game runs.
    Time skipped{}; ///< In the pauses that are over.
};

/// Begins or ends a pause as is wanted, and tells whether there is one. That happens only as a frame is about to be
/// left, so that no frame is played in part.
bool settlePause(lingo::Vm& vm);
bool isFrozen(lingo::Vm& vm, Channel channel);
/// The movie's clock, without the pauses that are over. It runs on during one, for the sake of the menu.
Time gameTimeOf(lingo::Vm& vm);

} // namespace footlight::runtime
