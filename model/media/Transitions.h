#pragma once

#include "model/movie/Member.h"

class QImage;
class QPainter;
class QRect;

namespace footlight::media {

/// Paints all of `area`, and nothing else, as it looks `progress` of the way from one picture to the other: exactly
/// `from` at 0 and `to` at 1. The painter's coordinates are the stage's. Both pictures are of the whole stage, and
/// their device pixel ratio is the zoom. The painter's state is left as it was.
void paintTransition(QPainter& painter, const QImage& from, const QImage& to, const QRect& area,
                     const movie::Transition& transition, double progress);

} // namespace footlight::media
