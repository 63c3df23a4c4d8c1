#pragma once

#include "views/canvas/Canvas.h"
#include "views/score/ScoreGeometry.h"

namespace footlight::views {

/// The score: frames across, channels down, and the playhead.
class ScoreView : public Canvas {
    Q_OBJECT

public:
    ScoreView(Document& document, Drops& drops, QWidget* parent = nullptr);

    const ScoreGeometry& grid() const { return m_grid; }
    QSize sizeHint() const override;

signals:
    /// A cell of the tempo or transition channel, empty or not, was double-clicked.
    void effectRequested(footlight::Channel channel, footlight::Frame frame);

protected:
    std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press) override;
    DropTarget targetAt(QPoint position) const override;
    QCursor cursorAt(QPoint position) const override;
    void paintContents(QPainter& painter) override;
    void nudge(QPoint direction, Qt::KeyboardModifiers modifiers) override;
    void zoomBy(double factor, QPointF anchor) override;
    QPoint autoScrollAt(QPoint position) const override;

    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    const movie::Span* spanAt(QPoint position) const;
    void updateScrollRanges();
    void reveal(movie::Cell cell);
    void revealSelection();

    ScoreGeometry m_grid;
    double m_frameWidth = m_grid.frameWidth; ///< Unrounded, so that small turns of the wheel add up.
};

} // namespace footlight::views
