#pragma once

#include "views/canvas/Gesture.h"
#include "views/score/ScoreGeometry.h"

class QMouseEvent;

namespace footlight::views {

class Document;

/// What a press on the score begins: scrubbing on the ruler, moving or stretching on a span, a rubber band on empty
/// cells. A press on a row's header selects its spans and begins nothing. `geometry` is followed as the view scrolls.
std::unique_ptr<Gesture> scoreGesture(Document& document, const ScoreGeometry& geometry, const QMouseEvent& press);

} // namespace footlight::views
