#pragma once

#include "model/runtime/play/Sprites.h"

/// Cameras and emitters while a movie plays.
namespace footlight::runtime {

/// The frontmost that is shown in the movie's own score, or zero.
Channel cameraOf(const Sprites& sprites);
Viewpoint viewpointOf(const Sprites& sprites, Size stage);

/// Has each emitter give off a frame's particles where it is now.
void feedEmitters(Sprites& sprites);
/// The loc is in the same space as the emitter's.
void burst(Sprites& sprites, Channel emitter, PointF loc);

} // namespace footlight::runtime
