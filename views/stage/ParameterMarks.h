#pragma once

#include "views/stage/ParameterHandles.h"
#include "views/stage/PathMark.h"

#include <QCoreApplication>
#include <QLineF>
#include <QPolygonF>
#include <QTransform>

class QFontMetrics;
class QPainter;

namespace footlight::views {

class StageScene;

/// A handle as it lies in the stage's view: a crosshair, a box, a path or an arrow, with a label.
struct ParameterMark {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::ParameterMark)

public:
    ParameterHandle handle;
    QRectF box; ///< A rect's; a point's has no size.
    PathMark path;
    QTransform toWorld; ///< From the space of its value.
    QLineF arrow;
    QString caption;
    QRectF label;
    bool isLoose = false; ///< An arrow that reaches no sprite in this frame.
    bool isLost = false; ///< An arrow whose sprite was deleted.

    std::optional<MarkGrip> gripAt(QPointF position) const;
    void paint(QPainter& painter, bool isActive) const;
    void paintLabel(QPainter& painter) const;
};

/// Labels keep inside the view and clear of each other, except that neighbors with the same words share one.
std::vector<ParameterMark> layOutMarks(const StageScene& scene, std::vector<ParameterHandle> handles,
                                       const QFontMetrics& metrics, const QRect& view);

/// Marks a sprite that an arrow would go to.
void paintCandidate(QPainter& painter, const QPolygonF& outline);

} // namespace footlight::views
