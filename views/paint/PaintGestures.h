#pragma once

#include <QPointF>
#include <QString>

#include <functional>

namespace footlight::views {

class PaintSession;
class PaintTools;

/// What the tool in hand does from a press to its release. Places are in the picture's pixels.
struct PaintGesture {
    QString title; ///< Of its undo step.
    /// Changes the session's draft. It is called for the press too.
    std::function<void(QPointF, Qt::KeyboardModifiers)> drag;
};

/// Call it once the session's gesture has begun.
PaintGesture paintGesture(PaintSession& session, PaintTools& tools, QPointF start, Qt::MouseButton button,
                          Qt::KeyboardModifiers modifiers);

/// The pixel that a place lies in.
QPoint pixelAt(QPointF place);

} // namespace footlight::views
