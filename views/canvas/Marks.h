#pragma once

#include <QColor>
#include <QRectF>

class QPainter;
class QPalette;

/// What the stage and the score both draw over their contents.
namespace footlight::views {

inline constexpr QColor behaviorColor(0xf2, 0xa9, 0x1e);
inline constexpr QColor refusalColor(0xd6, 0x3c, 0x45);
inline constexpr QColor playingColor(0x1f, 0x96, 0x55);
inline constexpr QColor hintColor(0x23, 0x25, 0x2d);

/// `amount` of the way from one color to the other.
QColor mixed(const QColor& from, const QColor& to, double amount);
/// `alpha` is out of 255.
QColor translucent(QColor color, int alpha);

/// The sign that a span has behaviors.
void paintBehaviorBadge(QPainter& painter, QPointF center);

void paintRubberBand(QPainter& painter, const QRectF& band, const QPalette& palette);

/// A bubble of words near the pointer, kept inside `bounds`.
void paintHint(QPainter& painter, const QString& text, const QColor& color, QPoint pointer, const QRect& bounds);

} // namespace footlight::views
