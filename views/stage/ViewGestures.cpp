#include "views/stage/ViewGestures.h"

#include "views/canvas/Marks.h"
#include "views/stage/StageView.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace footlight::views {

namespace {

class StagePan : public Gesture {
public:
    StagePan(QAbstractScrollArea& area, QPointF position)
        : m_area(area)
        , m_grip(panOf(area) + position)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override { panTo(m_area, (m_grip - position).toPoint()); }

private:
    QAbstractScrollArea& m_area;
    QPointF m_grip;
};

class StageZoom : public Gesture {
public:
    StageZoom(StageView& stage, const QMouseEvent& press)
        : m_stage(stage)
        , m_band(press.position(), QSizeF())
        , m_zoomsOut(press.modifiers().testFlag(Qt::AltModifier))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override { m_band.setBottomRight(position); }
    void click() override { m_stage.zoomBy(m_zoomsOut ? 0.5 : 2, m_band.topLeft()); }
    void paint(QPainter& painter) const override { paintRubberBand(painter, m_band.normalized(), m_stage.palette()); }

    void finish() override
    {
        if (std::abs(m_band.width()) + std::abs(m_band.height()) < 4 * pressTolerance)
            click();
        else
            m_stage.zoomTo(m_stage.scene().toView().inverted().mapRect(m_band.normalized()));
    }

private:
    StageView& m_stage;
    QRectF m_band;
    bool m_zoomsOut;
};

} // namespace

QPoint panOf(const QAbstractScrollArea& area)
{
    return {area.horizontalScrollBar()->value(), area.verticalScrollBar()->value()};
}

void panTo(QAbstractScrollArea& area, QPoint pan)
{
    area.horizontalScrollBar()->setValue(pan.x());
    area.verticalScrollBar()->setValue(pan.y());
}

std::unique_ptr<Gesture> panGesture(QAbstractScrollArea& area, QPointF position)
{
    return std::make_unique<StagePan>(area, position);
}

std::unique_ptr<Gesture> zoomGesture(StageView& stage, const QMouseEvent& press)
{
    return std::make_unique<StageZoom>(stage, press);
}

} // namespace footlight::views
