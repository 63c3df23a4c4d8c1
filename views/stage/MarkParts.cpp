#include "views/stage/MarkParts.h"

#include "views/canvas/Marks.h"

#include <QPainter>
#include <QPainterPath>

namespace footlight::views {

void strokeMark(QPainter& painter, const QPainterPath& path, const QPen& pen)
{
    painter.strokePath(path, QPen(translucent(markInk, 150), pen.widthF() + 1.6));
    painter.strokePath(path, pen);
}

} // namespace footlight::views
