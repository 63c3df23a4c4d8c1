#pragma once

#include "views/canvas/Gesture.h"
#include "views/drops/Drops.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace footlight::views {

/// What the stage and the score have in common: a painted area that runs one gesture at a time as one undo step, gives
/// it up on Escape, takes drops, and says beside the pointer what will happen.
class Canvas : public QAbstractScrollArea {
    Q_OBJECT

signals:
    /// A double click on a span.
    void spanActivated(footlight::SpanId span);
    /// The selection already holds the span under the pointer, if there is one.
    void menuRequested(QPoint globalPosition);

protected:
    Canvas(Document& document, Drops& drops, QWidget* parent);

    /// Null when the press does nothing.
    virtual std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press) = 0;
    virtual DropTarget targetAt(QPoint position) const = 0;
    virtual QCursor cursorAt(QPoint position) const = 0;
    virtual void paintContents(QPainter& painter) = 0;
    /// An arrow key was pressed. `direction` is one step across or down.
    virtual void nudge(QPoint direction, Qt::KeyboardModifiers modifiers) = 0;
    /// Ctrl and the wheel, or a pinch.
    virtual void zoomBy(double factor, QPointF anchor) = 0;
    /// How far to scroll while something is dragged to this place.
    virtual QPoint autoScrollAt(QPoint) const { return {}; }
    /// What must be painted again after a change of the movie.
    virtual QRegion areaChangedBy(const movie::Diff&) { return viewport()->rect(); }

    Document& document() const { return m_document; }
    /// The part that is being painted.
    const QRect& repainted() const { return m_repainted; }
    /// What the drag now over the canvas would do.
    const std::optional<DropPlan>& dropPlan() const { return m_dropPlan; }
    QColor dropColor() const;
    bool isDragging() const { return m_isDragging; }
    void updateCursor();

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    DropTarget targetOf(const QDropEvent& event) const;
    void continueDrag();
    void followModifier(const QKeyEvent& event);
    void autoScroll();
    std::shared_ptr<Gesture> takeGesture();

    Document& m_document;
    Drops& m_drops;
    std::shared_ptr<Gesture> m_gesture; ///< Shared with the call in progress, during which it may be cancelled.
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isDragging = false;
    QPointF m_pressPosition;
    QPointF m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<DropPlan> m_dropPlan;
    QTimer m_autoScroll;
    QRect m_repainted;
};

} // namespace footlight::views
