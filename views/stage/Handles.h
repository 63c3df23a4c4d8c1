#pragma once

#include "views/canvas/Gesture.h"

#include <QPoint>

#include <memory>
#include <optional>
#include <vector>

namespace footlight::views {

class StageScene;

/// A grip on the selected sprite.
struct Handle {
    enum class Kind { Resize, Rotate, Skew, Pivot };

    Kind kind = Kind::Resize;
    QPoint side; ///< Each part is -1 for the left or top edge, 1 for the other, and 0 for neither.
    QPointF position; ///< In the view.
    QPointF root; ///< Where it joins the sprite, which is its own position unless it stands on a stalk.
};

/// Those of the scene's tool. Several sprites share one box, and a locked one has none.
std::vector<Handle> handlesOf(const StageScene& scene);
std::optional<Handle> handleAt(const StageScene& scene, QPointF position);
Qt::CursorShape handleCursor(const StageScene& scene, const Handle& handle);
void paintHandles(QPainter& painter, const StageScene& scene, const QColor& accent);

} // namespace footlight::views
