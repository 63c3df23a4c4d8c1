#pragma once

#include <QColor>
#include <QPoint>
#include <optional>

class QPainter;
class QPainterPath;
class QPen;

/// What the marks of all kinds of parameter share.
namespace footlight::views {

inline constexpr QColor markInk(0x3a, 0x26, 0x00);

/// The part of a mark that a press takes hold of. Without a side or a corner, it is the whole.
struct MarkGrip {
    QPoint side; ///< Of a box, as in `StageScene::sideInView`.
    std::optional<std::size_t> corner; ///< Of a path.
    bool addsCorner = false; ///< A new one, after that.
};

/// Over a dark line, so that it shows on art of any color.
void strokeMark(QPainter& painter, const QPainterPath& path, const QPen& pen);

} // namespace footlight::views
