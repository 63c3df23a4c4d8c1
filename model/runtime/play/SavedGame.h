#pragma once

#include "model/runtime/play/Parts.h"

/// Keeping a game between runs: its scene, its variables, and what the behaviors of the scene's sprites write down.
namespace footlight::runtime {

inline const std::string savedGameFile = "game/saved.json";

/// Sends saveState, and then writes the file. The task's result tells whether that worked.
void startSavingGame(lingo::Vm& vm);
/// Goes to the saved scene. False, and nothing changes, if there is no game that can be continued.
bool startContinuingGame(lingo::Vm& vm);
/// Sends restoreState, if the sprites that have just begun are those of a game that is being continued.
void startRestoringSprites(lingo::Vm& vm);

} // namespace footlight::runtime
