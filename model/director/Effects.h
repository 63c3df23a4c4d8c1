#pragma once

#include "model/director/SpanMaker.h"

namespace footlight::director {

/// Fills the tempo, transition and sound channels, and stands in for the palette channel's fades. The sprites must be
/// there first.
void importEffects(const FrameStream& stream, const SpanMaker& maker, Draft& draft);
/// The spans of its two sound channels, without ids. `cast` is the one that holds it.
std::vector<movie::Span> soundsOfFilmLoop(const FrameStream& stream, const SpanMaker& maker, Draft& draft, int cast);

} // namespace footlight::director
