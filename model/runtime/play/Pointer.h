#pragma once

#include "model/base/Cursor.h"
#include "model/runtime/play/Parts.h"

/// Turns what the mouse did into messages.
namespace footlight::runtime {

/// The sprite that a click there is for, or zero. Those that have no use for the mouse let it through.
Channel mouseTargetAt(lingo::Vm& vm, Point point);

void startPointerEvent(lingo::Vm& vm, const InputEvent& event);
/// Sends mouseLeave and mouseEnter if another sprite is under the point now.
void startHoverUpdate(lingo::Vm& vm, Point point);
void startMouseWithin(lingo::Vm& vm);

/// The cursor of the sprite under the pointer, or else the movie's.
Cursor cursorShown(lingo::Vm& vm);

/// Forgets the clicks that are waiting to be delivered. The release of an earlier press still counts.
void dropClicks(lingo::Vm& vm);

} // namespace footlight::runtime
