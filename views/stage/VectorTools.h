#pragma once

#include "views/stage/PenTool.h"
#include "views/stage/PointTool.h"
#include "views/stage/VectorLooks.h"

#include <QObject>

class QKeyEvent;
class QWidget;

namespace footlight::views {

class ToolPalette;

/// Hands the stage's presses and keys to the vector tool that is in hand, and to the gradient handles and slice guides.
class VectorTools : public QObject {
public:
    VectorTools(const StageScene& scene, ToolPalette& tools, QWidget& viewport);

    /// With the Select tool it is null unless the press is on one of those handles or guides.
    std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press);
    /// These two give false for an event that is not theirs.
    bool takeDoubleClick(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    std::optional<Qt::CursorShape> cursorAt(QPointF position) const;
    void paint(QPainter& painter) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Whether gradient handles come first at this place.
    bool offersHandlesAt(QPointF position) const;
    void followSelection();
    void startOver();

    const StageScene& m_scene;
    ToolPalette& m_tools;
    QWidget& m_viewport;
    VectorLooks m_looks;
    PenTool m_pen;
    PointTool m_points;
    std::vector<SpanId> m_selected;
    std::vector<SpanId> m_frameOnlyAtPress; ///< The sprites of which one frame was selected when the button went down.
    std::optional<QPointF> m_pointer;
};

} // namespace footlight::views
