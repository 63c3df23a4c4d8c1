#pragma once

#include "views/canvas/Gesture.h"
#include "views/stage/ParameterMarks.h"
#include "views/stage/Snapping.h"

namespace footlight::views {

/// A press on a parameter's mark. Its previews start from the movie at the press, which may be a dialog's preview.
class ParameterDrag : public Gesture {
public:
    ParameterDrag(const StageScene& scene, ParameterMark mark, MarkGrip grip, QPointF press);

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override;
    QString title() const override;
    void paint(QPainter& painter) const override;

    const MarkGrip& grip() const { return m_grip; }
    /// The movie with the corner that was pressed put where it is, or else taken away.
    Result<movie::Movie> withCornerAdded() const;
    Result<movie::Movie> withCornerRemoved() const;
    /// Previews the movie as it was at the press.
    void takeBack();
    /// Whether the mark is the one being dragged, as it is now.
    bool holds(const ParameterMark& mark) const;
    /// An arrow follows the pointer, and is painted here instead of with the other marks.
    bool paintsItsMark() const { return m_mark.handle.place.kind == Place::Kind::Sprite; }

private:
    /// How far the pointer has gone, in the space of the value.
    Point shiftTo(QPointF position, Qt::KeyboardModifiers modifiers) const;
    Point snapped(const std::vector<Point>& points, Point by);
    void bendPath(Point by);
    Literal shifted(Point by);
    /// With the one that the press adds, if any.
    std::vector<PointF> corners() const;
    Literal retargeted(QPointF position);

    const StageScene& m_scene;
    ParameterMark m_mark;
    MarkGrip m_grip;
    QPointF m_from;
    movie::Movie m_before;
    Snapper m_snapper;
    QPolygonF m_candidate;
};

} // namespace footlight::views
