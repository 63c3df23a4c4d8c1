#pragma once

#include "views/canvas/Gesture.h"
#include "views/stage/ShownVector.h"

#include <functional>
#include <memory>

class QMouseEvent;

namespace footlight::views {

class VectorLooks;

/// Draws a curve point by point. From its second point on the curve is a sprite, and each point is an undo step.
class PenTool {
public:
    /// `closed` is called when a curve has been closed.
    PenTool(const StageScene& scene, const VectorLooks& looks, std::function<void()> closed);

    /// A press on the end of the selected sprite's open curve takes that up again.
    std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press);
    /// The next press begins another curve.
    void lift();
    bool isDrawing() const { return m_first || growing(); }
    /// Whether a press here would close the curve, or take one up.
    bool isOnEnd(QPointF position) const;
    /// With a pointer, it shows the segment that a click there would add.
    void paint(QPainter& painter, std::optional<QPointF> pointer) const;

private:
    class Press;

    /// The selected sprite, if its last curve is open.
    std::optional<ShownVector> openShape() const;
    std::optional<ShownVector> growing() const;
    /// What has been drawn so far, on the stage.
    movie::Curve curveSoFar() const;
    bool closesAt(QPointF position) const;
    bool resumesAt(QPointF position) const;

    const StageScene& m_scene;
    const VectorLooks& m_looks;
    std::function<void()> m_closed;
    std::optional<movie::Vertex> m_first; ///< On the stage, while it is the only one.
    SpanId m_sprite;
    bool m_isNew = false; ///< The sprite was begun by this curve, and not taken up again.
};

} // namespace footlight::views
