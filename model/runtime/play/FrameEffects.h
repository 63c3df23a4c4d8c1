#pragma once

#include "model/runtime/play/World.h"

/// What the effects channels do as the playhead comes to a frame.
namespace footlight::runtime {

/// Moves the playhead to the frame, taking its tempo and noting its transition.
void arriveAt(World& world, Frame frame);

/// Starts the frame's sounds and draws it, through its transition if it has one.
void startShowingFrame(World& world);

/// Whether the frame's cell in the tempo channel keeps the playhead from leaving at this time.
bool isHeldByTempo(World& world, Time time);

} // namespace footlight::runtime
