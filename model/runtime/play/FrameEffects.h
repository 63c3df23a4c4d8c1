#pragma once

#include "model/runtime/play/Parts.h"
#include "model/runtime/scene/DisplayList.h"

/// Showing a frame, with what its effects channels add.
namespace footlight::runtime {

/// Starts waiting sounds, brings videos up to the present, and draws the stage.
void drawStage(lingo::Vm& vm);
/// The stage as it would be drawn now.
DisplayList composeStage(lingo::Vm& vm);
/// Starts the frame's sounds and draws it, through its transition if it has one.
void startShowingFrame(lingo::Vm& vm);

/// Whether the frame's cell in the tempo channel keeps the playhead from leaving.
bool isHeldByTempo(lingo::Vm& vm);

} // namespace footlight::runtime
