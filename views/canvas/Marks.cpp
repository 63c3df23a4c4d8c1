#include "views/canvas/Marks.h"

#include <QPainter>
#include <QPalette>

#include <cmath>

namespace footlight::views {

QColor mixed(const QColor& from, const QColor& to, double amount)
{
    const auto part = [amount](int first, int last) { return qRound(std::lerp(first, last, amount)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QColor translucent(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

void paintBehaviorBadge(QPainter& painter, QPointF center)
{
    static constexpr QPointF bolt[] = {{1.2, -4.6}, {-3, 0.8}, {-0.4, 0.8}, {-1.2, 4.6}, {3, -0.8}, {0.4, -0.8}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(center);
    painter.setPen(Qt::NoPen);
    painter.setBrush(behaviorColor);
    painter.drawEllipse(QPointF(), 7, 7);
    painter.setBrush(behaviorColor.darker(500));
    painter.drawPolygon(bolt, std::size(bolt));
    painter.restore();
}

void paintRubberBand(QPainter& painter, const QRectF& band, const QPalette& palette)
{
    QColor color = palette.color(QPalette::Active, QPalette::Highlight);
    painter.setPen(color);
    color.setAlpha(40);
    painter.setBrush(color);
    painter.drawRect(band.toRect());
}

void paintHint(QPainter& painter, const QString& text, const QColor& color, QPoint pointer, const QRect& bounds)
{
    constexpr int flags = Qt::AlignLeft | Qt::TextWordWrap;
    constexpr int gap = 14;
    const QMargins padding(9, 5, 9, 5);
    const QRect room(0, 0, std::min(340, bounds.width() - 3 * gap), bounds.height());
    QRect bubble = painter.fontMetrics().boundingRect(room, flags, text) + padding;
    // Above the pointer, because the picture of what is dragged hangs below it.
    bubble.moveBottomLeft(pointer + QPoint(gap, -2 * gap));
    bubble.moveRight(std::min(bubble.right(), bounds.right() - 4));
    bubble.moveTopLeft({std::max(bubble.left(), 4), std::max(bubble.top(), 4)});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 70));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(bubble).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setPen(Qt::white);
    painter.drawText(bubble - padding, flags, text);
    painter.restore();
}

} // namespace footlight::views
