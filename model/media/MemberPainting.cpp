#include "model/media/MemberPainting.h"

#include "model/media/Conversions.h"
#include "model/media/TextLayout.h"

#include <QPainter>
#include <QPainterPath>

namespace footlight::media {

namespace {

constexpr double shapeCornerRadius = 12;
constexpr Color buttonFace{0xf2, 0xf2, 0xf5};
constexpr Color buttonEdge{0x85, 0x85, 0x90};

void paintLine(QPainter& painter, const movie::Shape& shape, QRectF rect, const QColor& color)
{
    if (rect.isNull() || shape.lineSize <= 0)
        return;
    // A level or upright line of odd thickness would otherwise lie half on two rows of pixels.
    if (shape.lineSize % 2 == 1)
        rect.translate(rect.width() == 0 ? 0.5 : 0, rect.height() == 0 ? 0.5 : 0);
    painter.setPen(QPen(color, shape.lineSize, Qt::SolidLine, Qt::RoundCap));
    if (shape.lineDirection == movie::LineDirection::Rising)
        painter.drawLine(rect.bottomLeft(), rect.topRight());
    else
        painter.drawLine(rect.topLeft(), rect.bottomRight());
}

void addOutline(QPainterPath& path, movie::ShapeKind kind, const QRectF& outer, double inset)
{
    const QRectF rect = outer.adjusted(inset, inset, -inset, -inset);
    const double radius = std::min({shapeCornerRadius, outer.width() / 2, outer.height() / 2}) - inset;
    if (rect.isEmpty())
        return;
    if (kind == movie::ShapeKind::Oval)
        path.addEllipse(rect);
    else if (kind == movie::ShapeKind::RoundRect && radius > 0)
        path.addRoundedRect(rect, radius, radius);
    else
        path.addRect(rect);
}

QColor inkedColor(Color color, const InkStyle& style)
{
    return toQt(style.apply(color, white));
}

void paintPushButton(QPainter& painter, const movie::Text& text, const QRectF& box, const InkStyle& style)
{
    const QColor face = inkedColor(text.background.value_or(buttonFace), style);
    const double edge = std::max(text.border, 1);
    const double radius = std::min(box.height() / 4, 8.0);
    painter.setPen(QPen(inkedColor(text.border > 0 ? text.color : buttonEdge, style), edge));
    painter.setBrush(text.hilite ? face.darker(125) : face);
    painter.drawRoundedRect(box.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), radius, radius);
}

void paintIndicator(QPainter& painter, const movie::Text& text, const QRectF& square, const QColor& color)
{
    const double side = square.width();
    const bool isRadio = text.kind == movie::TextKind::RadioButton;
    painter.setPen(QPen(color, std::max(side / 12, 1.0)));
    painter.setBrush(Qt::NoBrush);
    const double radius = isRadio ? side / 2 : side / 6;
    painter.drawRoundedRect(square, radius, radius);
    if (!text.hilite)
        return;
    if (isRadio) {
        painter.setBrush(color);
        painter.drawEllipse(square.center(), side / 5, side / 5);
        return;
    }
    const auto at = [&](double x, double y) { return square.topLeft() + QPointF(x, y) * side; };
    painter.setPen(QPen(color, side / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.24, 0.53), at(0.43, 0.72), at(0.77, 0.3)}));
}

void paintTextBox(QPainter& painter, const TextLayout& layout, const QRectF& box, const InkStyle& style)
{
    const movie::Text& text = layout.text();
    const QColor color = inkedColor(text.color, style);
    if (text.background && (style.ink != Ink::BackgroundTransparent || text.background != style.background))
        paintShape(painter, {}, box, inkedColor(*text.background, style));
    if (text.border > 0)
        paintShape(painter, {.filled = false, .lineSize = text.border}, box, color);
    painter.setRenderHint(QPainter::Antialiasing);
    if (text.kind == movie::TextKind::CheckBox || text.kind == movie::TextKind::RadioButton)
        paintIndicator(painter, text, layout.indicatorRect(), color);
}

} // namespace

void paintShape(QPainter& painter, const movie::Shape& shape, const QRectF& rect, const QColor& color)
{
    // Upright rectangles keep hard edges, so that at any zoom no seam shows between two that touch.
    const bool isBox = shape.kind == movie::ShapeKind::Rect;
    painter.setRenderHint(QPainter::Antialiasing, !isBox || painter.transform().isRotating());
    if (shape.kind == movie::ShapeKind::Line) {
        paintLine(painter, shape, rect, color);
    } else if (isBox && shape.filled) {
        painter.fillRect(rect, color);
    } else if (shape.filled || shape.lineSize > 0) {
        QPainterPath path;
        addOutline(path, shape.kind, rect, 0);
        if (!shape.filled)
            addOutline(path, shape.kind, rect, shape.lineSize);
        painter.fillPath(path, color);
    }
}

void paintText(QPainter& painter, const TextLayout& layout, Point corner, const InkStyle& style,
               std::optional<runtime::TextSelection> selection)
{
    const movie::Text& text = layout.text();
    const QRectF box(QPointF(), toQt(layout.size()));
    painter.save();
    painter.translate(toQt(corner));
    painter.setRenderHint(QPainter::Antialiasing);
    if (text.kind == movie::TextKind::PushButton)
        paintPushButton(painter, text, box, style);
    else
        paintTextBox(painter, layout, box, style);
    painter.setClipRect(box, Qt::IntersectClip);
    layout.draw(painter, style, selection ? std::optional(std::pair(selection->start, selection->end)) : std::nullopt);
    painter.restore();
}

} // namespace footlight::media
