#pragma once

#include "model/runtime/driver/InputQueue.h"

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QPointF;
class QTransform;
class QWheelEvent;

namespace footlight::player {

/// The key of a press or a release, as a movie meets it. None for one that movies cannot see, such as Shift.
std::optional<runtime::Key> readKey(const QKeyEvent& event);

/// These hand Qt's events to a movie. `queueKey` gives false for a key that movies cannot see.
bool queueKey(runtime::InputQueue& queue, const QKeyEvent& event);
void queueMouse(runtime::InputQueue& queue, const QMouseEvent& event, const QPointF& stagePoint);
void queueWheel(runtime::InputQueue& queue, const QWheelEvent& event, const QTransform& viewToStage);

} // namespace footlight::player
