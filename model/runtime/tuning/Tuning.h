#pragma once

#include "model/runtime/playback/Playback.h"

namespace footlight::runtime {

/// Gives a playback a later version of the movie that it began with. What differs (members, scripts, parameters and
/// spans) reaches it as soon as no handler is running and no other movie is playing, and all else keeps its state. A
/// script that does not compile keeps its last good version.
void tune(Playback& playback, const movie::Movie& edited);

} // namespace footlight::runtime
