#pragma once

#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpanSets.h"
#include "model/runtime/probe/DropHints.h"

namespace footlight::views {

/// Makes the member and its sprite, in front. One that does not say where it goes is centered on `spot`.
Result<movie::Placed> placeWantedSprite(const movie::Movie& movie, runtime::MediaSource& media,
                                        const runtime::WantedSprite& wanted, movie::Period period, Point spot);

} // namespace footlight::views
