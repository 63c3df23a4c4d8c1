#pragma once

#include "model/movie/VectorShape.h"

class QPainter;
class QPointF;

/// The points and handles that the Pen and Edit Points show, all in the view's coordinates.
namespace footlight::views {

void paintCurves(QPainter& painter, const std::vector<movie::Curve>& curves);
void paintVertex(QPainter& painter, const movie::Vertex& vertex, bool isPicked);
/// Nothing for a handle of no length.
void paintCurveHandle(QPainter& painter, const movie::Vertex& vertex, PointF movie::Vertex::* handle);
/// Whether a press at `position` takes hold of what is at `mark`.
bool isOnMark(PointF mark, QPointF position);

} // namespace footlight::views
