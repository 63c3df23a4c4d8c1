#pragma once

#include "model/runtime/play/World.h"

/// Turns what the mouse did into messages.
namespace footlight::runtime {

void startPointerEvent(World& world, const InputEvent& event);
/// Sends mouseLeave and mouseEnter if another sprite is under the point now.
void startHoverUpdate(World& world, Point point);
void startMouseWithin(World& world);

/// The cursor of the sprite under the pointer, or else the movie's.
Cursor cursorShown(const World& world);

/// Forgets the clicks that are waiting to be delivered. The release of an earlier press still counts.
void dropClicks(World& world);

} // namespace footlight::runtime
