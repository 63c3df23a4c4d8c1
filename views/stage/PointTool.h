#pragma once

#include "views/stage/PointGestures.h"

#include <QCoreApplication>

namespace footlight::views {

/// Edit Points: shows the points of the selected shape, and keeps which of them are picked.
class PointTool {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::PointTool)

public:
    explicit PointTool(const StageScene& scene);

    std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press);
    /// Whether a point or a handle is there.
    bool hasMarkAt(QPointF position) const;
    Qt::CursorShape cursorAt(QPointF position) const;
    void paint(QPainter& painter) const;

    bool hasPicked() const;
    void dropPicked() { m_picked.clear(); }
    void deletePicked();
    void nudgePicked(PointF by);
    /// For a double click: makes a corner smooth, or a smooth point a corner. False if no point is there.
    bool toggleAt(QPointF position);

private:
    struct Mark {
        movie::VertexIndex point;
        PointF movie::Vertex::* handle = nullptr; ///< Null for the point itself.
    };

    /// The handles that shape the segments beside picked points.
    std::vector<Mark> shownHandles(const std::vector<movie::Curve>& curves) const;
    std::optional<Mark> markAt(const std::vector<movie::Curve>& curves, QPointF position) const;
    std::vector<movie::Curve> curvesInView() const;

    const StageScene& m_scene;
    PickedPoints m_picked; ///< After an undo it may name points that are gone.
    bool m_wasOnSegment = false; ///< The last press.
};

} // namespace footlight::views
