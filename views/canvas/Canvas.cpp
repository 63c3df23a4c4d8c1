#include "views/canvas/Canvas.h"

#include "views/canvas/Marks.h"
#include "views/canvas/Motion.h"
#include "views/canvas/Picking.h"
#include "views/document/Document.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace footlight::views {

Canvas::Canvas(Document& document, Drops& drops, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_document(document)
    , m_drops(drops)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    m_autoScroll.setInterval(30);
    connect(&m_autoScroll, &QTimer::timeout, this, &Canvas::autoScroll);
    const auto refresh = [this] { viewport()->update(); };
    connect(&document, &Document::changed, this,
            [this](const movie::Diff& diff) { viewport()->update(areaChangedBy(diff)); });
    connect(&document, &Document::selectionChanged, this, refresh);
    connect(&document, &Document::frameChanged, this, refresh);
    connect(&document, &Document::wasReset, this, [this] { takeGesture(); });
    // Between a press and its drag, a command can take away what was pressed.
    connect(&document, &Document::changed, this, [this] {
        if (m_gesture && !m_isDragging)
            takeGesture();
    });
    connect(&document, &Document::gestureCancelled, this, [this] {
        if (m_isDragging)
            takeGesture();
    });
}

QColor Canvas::dropColor() const
{
    if (m_dropPlan && m_dropPlan->isRefused())
        return refusalColor;
    // Spans that a behavior is aimed at are often selected too, and must not look merely that.
    const bool isBehavior = m_dropPlan && m_dropPlan->attaches();
    return isBehavior ? behaviorColor : palette().color(QPalette::Active, QPalette::Highlight);
}

void Canvas::updateCursor()
{
    viewport()->setCursor(cursorAt(m_pointer.toPoint()));
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + pinch->value(), pinch->position());
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    m_repainted = event->rect();
    QPainter painter(viewport());
    painter.save();
    paintContents(painter);
    painter.restore();
    const auto showHint = [&](const QString& hint, bool isRefusal) {
        if (!hint.isEmpty())
            paintHint(painter, hint, isRefusal ? refusalColor : hintColor, m_pointer.toPoint(), viewport()->rect());
    };
    if (m_isDragging) {
        m_gesture->paint(painter);
        showHint(m_gesture->hint(), m_gesture->isRefused());
    } else if (m_dropPlan) {
        showHint(m_dropPlan->hint, m_dropPlan->isRefused());
    }
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_gesture && event->buttons().testFlag(m_button) && event->button() != m_button)
        return;
    // A release can be lost to a window that opened in the middle of a drag.
    if (m_isDragging)
        m_document.cancelGesture();
    m_document.finishTyping();
    m_button = event->button();
    m_pressPosition = m_pointer = event->position();
    m_gesture = gestureFor(*event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_modifiers = event->modifiers();
    if (!m_gesture) {
        updateCursor();
        return;
    }
    if (!m_isDragging && isDrag(m_pressPosition, m_pointer)) {
        m_document.settle();
        if (!m_gesture)
            return;
        m_document.beginGesture();
        m_isDragging = true;
        m_autoScroll.start();
    }
    continueDrag();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_gesture || event->button() != m_button)
        return;
    const bool wasDragged = m_isDragging;
    const std::shared_ptr<Gesture> gesture = takeGesture();
    if (wasDragged) {
        m_document.commitGesture(gesture->title());
        gesture->finish();
    } else {
        gesture->click();
    }
    updateCursor();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const SpanId span = targetAt(event->position().toPoint()).span;
    if (span && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier)
        emit spanActivated(span);
    else
        mousePressEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                        - (event->angleDelta().x() + event->angleDelta().y()) / 2);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_gesture)
        return;
    const SpanId span = event->reason() == QContextMenuEvent::Mouse ? targetAt(event->pos()).span : SpanId();
    if (span && !isSelected(m_document, span))
        m_document.select({.spans = {span}});
    emit menuRequested(event->globalPos());
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const QPoint direction = arrowDirection(event->key());
    if (event->key() == Qt::Key_Escape) {
        if (m_isDragging)
            m_document.cancelGesture();
        else if (!takeGesture())
            m_document.select({});
    } else if (m_gesture) {
        followModifier(*event);
    } else if (!direction.isNull()) {
        nudge(direction, event->modifiers());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (m_gesture)
        followModifier(*event);
    else
        QAbstractScrollArea::keyReleaseEvent(event);
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    // Even a drag that is refused here is followed, so that it can be told why, and be welcome a little further on.
    if (m_drops.begin(*event->mimeData()))
        event->acceptProposedAction();
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    m_pointer = event->position();
    m_dropPlan = m_drops.plan(targetOf(*event));
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!m_dropPlan->isRefused());
    m_autoScroll.start();
    viewport()->update();
}

void Canvas::dragLeaveEvent(QDragLeaveEvent*)
{
    m_dropPlan.reset();
    m_autoScroll.stop();
    viewport()->update();
}

void Canvas::dropEvent(QDropEvent* event)
{
    dragLeaveEvent(nullptr);
    setFocus();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_drops.drop(targetOf(*event)));
}

DropTarget Canvas::targetOf(const QDropEvent& event) const
{
    DropTarget target = targetAt(event.position().toPoint());
    target.isAlternate = event.modifiers().testFlag(Qt::AltModifier);
    return target;
}

void Canvas::continueDrag()
{
    if (!m_isDragging)
        return;
    const std::shared_ptr<Gesture> gesture = m_gesture;
    gesture->drag(m_pointer, m_modifiers);
    viewport()->update();
}

void Canvas::followModifier(const QKeyEvent& event)
{
    const bool isDown = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Shift)
        m_modifiers.setFlag(Qt::ShiftModifier, isDown);
    else if (event.key() == Qt::Key_Alt)
        m_modifiers.setFlag(Qt::AltModifier, isDown);
    continueDrag();
}

void Canvas::autoScroll()
{
    const QPoint by = autoScrollAt(m_pointer.toPoint());
    if (by.isNull())
        return;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + by.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + by.y());
    continueDrag();
}

std::shared_ptr<Gesture> Canvas::takeGesture()
{
    m_isDragging = false;
    m_autoScroll.stop();
    viewport()->update();
    return std::exchange(m_gesture, nullptr);
}

} // namespace footlight::views
