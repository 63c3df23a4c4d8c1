#pragma once

#include <QPoint>

/// How the stage, the score and Paint all read the pointer and the arrow keys.
namespace footlight::views {

/// Whether a press has gone far enough to be a drag.
bool isDrag(QPointF press, QPointF pointer);

/// One step across or down, or none for a key that is not an arrow.
QPoint arrowDirection(int key);

/// What Shift makes of a drag: as far across as it is down or, for a line that is nearer to that, level or upright.
QPoint squaredOff(QPoint reach, bool isLine);

} // namespace footlight::views
