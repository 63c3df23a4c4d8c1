#pragma once

#include "views/canvas/Gesture.h"
#include "views/score/ScoreGeometry.h"

class QMouseEvent;

namespace footlight::views {

class Document;

/// What a press on the score's cells begins: moving, copying or stretching on a bar or a keyframe, and a rubber band
/// elsewhere. `geometry` is followed as the view scrolls.
std::unique_ptr<Gesture> cellGesture(Document& document, const ScoreGeometry& geometry, const QMouseEvent& press);

/// The spans that reach into the rectangle with these two corners.
std::vector<SpanId> spansInArea(const movie::Movie& movie, movie::Cell corner, movie::Cell opposite);

} // namespace footlight::views
