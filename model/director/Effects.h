#pragma once

#include "model/director/SpanMaker.h"

namespace footlight::director {

/// Fills the tempo, transition and sound channels, and notes what becomes of the palette channel.
void importEffects(const FrameStream& stream, const SpanMaker& maker, Draft& draft);

} // namespace footlight::director
