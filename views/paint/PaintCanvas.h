#pragma once

#include "model/base/Ids.h"
#include "views/paint/PaintGestures.h"

#include <QImage>
#include <QWidget>

#include <optional>
#include <vector>

namespace footlight::views {

/// Shows the open picture at any zoom, over its neighbors' ghosts, and gives the mouse to the tool in hand.
class PaintCanvas : public QWidget {
    Q_OBJECT

public:
    PaintCanvas(PaintSession& session, PaintTools& tools, QWidget* parent);

    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    void zoomIn();
    void zoomOut();
    /// Keeps the whole picture in view until the zoom is next set.
    void zoomToFit();
    /// From the picture's pixels to the widget's.
    QTransform toView() const { return {m_zoom, 0, 0, m_zoom, m_corner.x(), m_corner.y()}; }
    void setOnionSkin(bool showsPrevious, bool showsNext);
    void setShowsGrid(bool showsGrid);

signals:
    void zoomChanged(double zoom);
    void pointerMoved(QPoint pixel);
    void pointerLeft();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Ghost {
        QImage image;
        QRect rect; ///< From the registration point.
    };

    void followSession();
    void makeGhosts();
    QRectF pictureRect() const;
    QPointF toPicture(QPointF position) const { return (position - m_corner) / m_zoom; }
    void zoomAbout(double zoom, QPointF anchor);
    void panTo(QPointF corner);
    bool handleKey(const QKeyEvent& event);
    bool pans() const;
    void updateCursor();
    void paintGhosts(QPainter& painter) const;
    void paintGrid(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    PaintSession& m_session;
    PaintTools& m_tools;
    double m_zoom = 1;
    QPointF m_corner; ///< Where the picture's top left is, on a whole pixel.
    bool m_fits = true;
    bool m_showsGrid = true;
    bool m_showsPrevious = false;
    bool m_showsNext = false;
    std::vector<Ghost> m_ghosts;
    MemberId m_shownMember;
    QSize m_shownSize;
    QPoint m_shownRegPoint;
    PaintGesture m_gesture;
    Qt::MouseButton m_button = Qt::NoButton;
    std::optional<QPointF> m_grip; ///< While panning, from the pointer to `m_corner`.
    std::optional<QPointF> m_pointer;
    bool m_isSpaceHeld = false;
};

} // namespace footlight::views
