#include "views/canvas/Motion.h"

#include <algorithm>
#include <cstdlib>

namespace footlight::views {

bool isDrag(QPointF press, QPointF pointer)
{
    // Less than the platform's distance for drag and drop, which would make small moves impossible.
    constexpr int threshold = 3;
    return (pointer - press).manhattanLength() >= threshold;
}

QPoint arrowDirection(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

QPoint squaredOff(QPoint reach, bool isLine)
{
    const int across = std::abs(reach.x());
    const int down = std::abs(reach.y());
    if (isLine && std::max(across, down) > 2 * std::min(across, down))
        return across > down ? QPoint(reach.x(), 0) : QPoint(0, reach.y());
    return QPoint(reach.x() < 0 ? -1 : 1, reach.y() < 0 ? -1 : 1) * std::max(across, down);
}

} // namespace footlight::views
