#pragma once

#include "model/base/PropertySpec.h"
#include "views/stage/MarkParts.h"

#include <QPolygonF>
#include <QTransform>

namespace footlight::views {

/// A path or an outline in the stage's view: a dot on each corner, and a plus wherever another can be added.
class PathMark {
public:
    PathMark() = default;
    /// One that is empty is shown dotted, as it would begin on a sprite with this box.
    PathMark(const PropertySpec& spec, const Literal& value, const Rect& box, const QTransform& toView);

    /// In the space of its value.
    const std::vector<PointF>& corners() const { return m_corners; }
    bool isClosed() const { return m_isClosed; }
    bool isSuggestion() const { return m_isSuggestion; }
    QRectF bounds() const { return m_inView.boundingRect(); }
    /// Where a label of this size stands clear of its corners.
    QRectF labelRect(QSizeF size) const;

    std::optional<MarkGrip> gripAt(QPointF position) const;
    void paint(QPainter& painter, QPen pen) const;

private:
    std::vector<PointF> m_corners;
    QPolygonF m_inView;
    std::vector<std::pair<std::size_t, QPointF>> m_pluses; ///< Each with the corner before it.
    bool m_isClosed = false;
    bool m_isSuggestion = false;
};

} // namespace footlight::views
