#include "views/paint/PaintGestures.h"

#include "views/canvas/Motion.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintTools.h"

#include <QAction>
#include <QCoreApplication>
#include <QtMath>

#include <algorithm>

namespace footlight::views {

namespace {

using PaintDrag = decltype(PaintGesture::drag);

PaintDrag figureDrag(Artwork& draft, Figure figure, QPoint from, const Nib& nib, bool isFilled)
{
    return [=, &draft, before = draft.image](QPointF place, Qt::KeyboardModifiers modifiers) {
        QPoint reach = pixelAt(place) - from;
        if (modifiers.testFlag(Qt::ShiftModifier))
            reach = squaredOff(reach, figure == Figure::Line);
        draft.image = before;
        if (!reach.isNull())
            drawFigure(draft.image, figure, from, from + reach, nib, isFilled);
    };
}

PaintDrag marqueeDrag(Artwork& draft, QPoint from)
{
    return [&draft, from](QPointF place, Qt::KeyboardModifiers modifiers) {
        QPoint reach = pixelAt(place) - from;
        if (modifiers.testFlag(Qt::ShiftModifier))
            reach = squaredOff(reach, false);
        const QRect rect = QRect::span(from, from + reach) & draft.image.rect();
        draft.selection = reach.isNull() || rect.isEmpty() ? PaintSelection() : PaintSelection::of(rect);
    };
}

PaintDrag lassoDrag(Artwork& draft)
{
    draft.selection = {};
    return [&draft](QPointF place, Qt::KeyboardModifiers) {
        draft.selection.outline << QPoint(std::clamp(qRound(place.x()), 0, draft.image.width()),
                                          std::clamp(qRound(place.y()), 0, draft.image.height()));
    };
}

PaintDrag moveDrag(Artwork& draft, QPoint from)
{
    return [&draft, from, before = draft](QPointF place, Qt::KeyboardModifiers modifiers) {
        QPoint by = pixelAt(place) - from;
        if (modifiers.testFlag(Qt::ShiftModifier))
            by = squaredOff(by, true);
        draft = withSelectionMoved(before, by, modifiers.testFlag(Qt::AltModifier));
    };
}

} // namespace

PaintGesture paintGesture(PaintSession& session, PaintTools& tools, QPointF start, Qt::MouseButton button,
                          Qt::KeyboardModifiers modifiers)
{
    Artwork& draft = session.draft();
    const PaintTool tool = tools.tool();
    const QString title = tools.actions().at(static_cast<int>(tool))->iconText();
    const Nib nib = tools.nib(button);
    const QPoint from = pixelAt(start);
    const bool isFilled = tools.settings().filled == 1;
    const bool paints = tools.settings().opacity != PaintTools::Settings::unused;
    switch (paints && modifiers.testFlag(Qt::AltModifier) ? PaintTool::Eyedropper : tool) {
    case PaintTool::Marquee:
    case PaintTool::Lasso:
        if (draft.selection.contains(start))
            return {QCoreApplication::translate("PaintGestures", "Move Pixels"), moveDrag(draft, from)};
        return {title, tool == PaintTool::Lasso ? lassoDrag(draft) : marqueeDrag(draft, from)};
    case PaintTool::Pencil:
    case PaintTool::Brush:
    case PaintTool::Eraser:
        draft.selection = {};
        return {title, [&draft, stroke = Stroke(draft.image, nib, start)](
                           QPointF place, Qt::KeyboardModifiers) mutable { stroke.extend(draft.image, place); }};
    case PaintTool::Fill:
        draft.selection = {};
        fillArea(draft.image, from, nib.color, tools.settings().tolerance);
        break;
    case PaintTool::Line:
    case PaintTool::Rectangle:
    case PaintTool::Oval: {
        draft.selection = {};
        const Figure closed = tool == PaintTool::Oval ? Figure::Oval : Figure::Rectangle;
        return {title, figureDrag(draft, tool == PaintTool::Line ? Figure::Line : closed, from, nib, isFilled)};
    }
    case PaintTool::Eyedropper:
        return {title, [&draft, &tools, button](QPointF place, Qt::KeyboardModifiers) {
                    if (draft.image.valid(pixelAt(place)) && qAlpha(draft.image.pixel(pixelAt(place))) > 0)
                        tools.setColor(button, draft.image.pixelColor(pixelAt(place)));
                }};
    case PaintTool::RegPoint:
        return {title, [&draft](QPointF place, Qt::KeyboardModifiers) { draft.chosenRegPoint = pixelAt(place); }};
    case PaintTool::Hand:
        break;
    }
    return {title, [](QPointF, Qt::KeyboardModifiers) {}};
}

QPoint pixelAt(QPointF place)
{
    return {qFloor(place.x()), qFloor(place.y())};
}

} // namespace footlight::views
