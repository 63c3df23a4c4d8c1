#pragma once

#include "views/canvas/Gesture.h"

#include <QPoint>

#include <memory>

class QAbstractScrollArea;
class QMouseEvent;

/// The gestures that move the stage in its view, and leave the movie alone.
namespace footlight::views {

class StageView;

/// The scroll bars are hidden, and hold how far the stage's center is from the view's.
QPoint panOf(const QAbstractScrollArea& area);
void panTo(QAbstractScrollArea& area, QPoint pan);

std::unique_ptr<Gesture> panGesture(QAbstractScrollArea& area, QPointF position);
/// A click zooms in, or out with Alt. A drag fills the view with the box that it draws.
std::unique_ptr<Gesture> zoomGesture(StageView& stage, const QMouseEvent& press);

} // namespace footlight::views
