#pragma once

#include "model/runtime/play/Parts.h"

/// What collisions, physics and particles add to each frame.
namespace footlight::runtime {

/// Sprites have begun, or the score has been edited.
void noteSceneChanged(lingo::Vm& vm);
/// Once the frame's sprites are there, before its prepareFrame.
void moveWorld(lingo::Vm& vm);
/// As the frame is left: sends bumped, bounced and crushed.
void startAnnouncingContacts(lingo::Vm& vm);

} // namespace footlight::runtime
