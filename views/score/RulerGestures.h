#pragma once

#include "views/canvas/Gesture.h"
#include "views/document/Selection.h"
#include "views/score/ScoreGeometry.h"

#include <functional>

class QMouseEvent;

/// What presses on the score's ruler and marker strip begin. `geometry` is followed as the view scrolls.
namespace footlight::views {

class Document;

/// The frames between those two, in either order, with every span that reaches into them.
Selection wholeFrames(const movie::Movie& movie, Frame from, Frame to);

/// Scrubs; with Shift or after a double click, selects whole frames.
std::unique_ptr<Gesture> rulerGesture(Document& document, const ScoreGeometry& geometry, const QMouseEvent& press);

/// Moves the marker at `marker`, or removes it when it is dragged off the strip.
std::unique_ptr<Gesture> markerGesture(Document& document, const ScoreGeometry& geometry, Frame marker, QPoint press);

/// Scrubs, or calls `clicked` if there is no drag.
std::unique_ptr<Gesture> scrubGesture(Document& document, const ScoreGeometry& geometry, std::function<void()> clicked);

} // namespace footlight::views
