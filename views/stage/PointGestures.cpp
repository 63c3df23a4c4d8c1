#include "views/stage/PointGestures.h"

#include "model/media/Conversions.h"
#include "model/movie/VectorGeometry.h"
#include "views/canvas/Marks.h"
#include "views/canvas/Picking.h"
#include "views/document/Document.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPalette>

namespace footlight::views {

namespace {

/// Previews other curves for one sprite.
class CurveDrag : public Gesture {
protected:
    CurveDrag(const StageScene& scene, ShownVector shown)
        : m_scene(scene)
        , m_shown(std::move(shown))
        , m_snapper(scene)
    {
    }

    const StageScene& scene() const { return m_scene; }
    const ShownVector& shown() const { return m_shown; }
    PointF snapped(PointF place) { return snappedPlace(m_scene, m_snapper, place); }
    void paint(QPainter& painter) const override { m_snapper.paint(painter); }

    /// From a point of the shape to the pointer, in the shape's own space.
    PointF handleTo(PointF point, QPointF position, Qt::KeyboardModifiers modifiers) const
    {
        const PointF root = m_shown.toStage.map(point);
        const PointF way = stagePlace(m_scene, position) - root;
        return m_shown.fromStage.map(root + (modifiers.testFlag(Qt::ShiftModifier) ? atEvenAngle(way) : way)) - point;
    }

    void show(std::vector<movie::Curve> curves)
    {
        const Result<movie::Movie> edited = m_shown.withCurves(m_scene, std::move(curves));
        m_scene.document().preview(edited);
        setHint(QString::fromStdString(edited.error().message), !edited);
    }

private:
    const StageScene& m_scene;
    ShownVector m_shown;
    Snapper m_snapper;
};

class PointDrag : public CurveDrag {
public:
    PointDrag(const StageScene& scene, ShownVector shown, PickedPoints& picked, movie::VertexIndex point,
              const QMouseEvent& press)
        : CurveDrag(scene, std::move(shown))
        , m_picked(picked)
        , m_point(point)
        , m_from(stagePlace(scene, press.position()))
        , m_pullsHandles(dragsCopy(press.modifiers()))
    {
        const bool extends = press.modifiers().testFlag(Qt::ShiftModifier);
        m_afterClick = extends ? picked : PickedPoints();
        if (m_afterClick.erase(point) == 0)
            m_afterClick.insert(point);
        if (!picked.contains(point))
            picked = m_afterClick;
    }

    void click() override { m_picked = m_afterClick; }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        movie::VectorShape shape = shown().shape;
        movie::Vertex& vertex = movie::vertexAt(shape, m_point);
        if (m_pullsHandles) {
            vertex.out = handleTo(vertex.point, position, modifiers);
            vertex.in = PointF() - vertex.out;
            return show(std::move(shape.curves));
        }
        const PointF start = shown().toStage.map(vertex.point);
        const PointF by = snapped(start + stagePlace(scene(), position) - m_from) - start;
        show(withPointsMoved(shown(), m_picked, modifiers.testFlag(Qt::ShiftModifier) ? atEvenAngle(by) : by));
    }

    QString title() const override { return m_pullsHandles ? tr("Pull Out Handles") : tr("Move Point"); }

private:
    PickedPoints& m_picked;
    PickedPoints m_afterClick;
    movie::VertexIndex m_point;
    PointF m_from;
    bool m_pullsHandles;
};

class CurveHandleDrag : public CurveDrag {
public:
    CurveHandleDrag(const StageScene& scene, ShownVector shown, movie::VertexIndex point,
                    PointF movie::Vertex::* handle)
        : CurveDrag(scene, std::move(shown))
        , m_point(point)
        , m_handle(handle)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        movie::VectorShape shape = shown().shape;
        movie::Vertex& vertex = movie::vertexAt(shape, m_point);
        movie::moveHandle(vertex, m_handle, handleTo(vertex.point, position, modifiers), dragsCopy(modifiers));
        show(std::move(shape.curves));
    }

    QString title() const override { return tr("Move Handle"); }

private:
    movie::VertexIndex m_point;
    PointF movie::Vertex::* m_handle;
};

class SegmentDrag : public CurveDrag {
public:
    SegmentDrag(const StageScene& scene, ShownVector before, PickedPoints& picked, movie::CurvePlace place)
        : CurveDrag(scene, std::move(before))
        , m_picked(picked)
        , m_split(shown().shape)
        , m_added{place.from.curve, place.from.vertex + 1}
    {
        movie::splitSegment(m_split.curves[place.from.curve], place.from.vertex, place.share);
    }

    void click() override
    {
        if (scene().document().apply(title(), shown().withCurves(scene(), m_split.curves)))
            m_picked = {m_added};
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        movie::vertexAt(m_split, m_added).point = shown().fromStage.map(snapped(stagePlace(scene(), position)));
        show(m_split.curves);
        m_picked = {m_added};
    }

    QString title() const override { return tr("Add Point"); }

private:
    PickedPoints& m_picked;
    movie::VectorShape m_split;
    movie::VertexIndex m_added;
};

class PointBand : public Gesture {
public:
    PointBand(const StageScene& scene, PickedPoints& picked, const QMouseEvent& press)
        : m_scene(scene)
        , m_picked(picked)
        , m_kept(press.modifiers().testFlag(Qt::ShiftModifier) ? picked : PickedPoints())
        , m_from(scene.toStage(press.position()))
    {
    }

    void click() override
    {
        m_picked = m_kept;
        const SpanId sprite = m_scene.spriteAt(m_scene.toView().map(m_from));
        if (m_kept.empty() && m_scene.document().selection().spans != std::vector{sprite})
            m_scene.document().select({.spans = {sprite}});
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        m_band = QRectF(m_scene.toView().map(m_from), position).normalized();
        m_picked = m_kept;
        const std::optional<ShownVector> shown = ShownVector::selectedIn(m_scene);
        const std::vector<movie::Curve> curves = shown ? shown->curvesInView(m_scene) : std::vector<movie::Curve>();
        for (const movie::VertexIndex index : movie::vertexIndexes(curves)) {
            if (m_band.contains(media::toQt(curves[index.curve].vertices[index.vertex].point)))
                m_picked.insert(index);
        }
    }

    void paint(QPainter& painter) const override { paintRubberBand(painter, m_band, QGuiApplication::palette()); }

private:
    const StageScene& m_scene;
    PickedPoints& m_picked;
    PickedPoints m_kept;
    QPointF m_from;
    QRectF m_band;
};

} // namespace

std::unique_ptr<Gesture> pointGesture(const StageScene& scene, ShownVector shown, PickedPoints& picked,
                                      movie::VertexIndex point, const QMouseEvent& press)
{
    return std::make_unique<PointDrag>(scene, std::move(shown), picked, point, press);
}

std::unique_ptr<Gesture> curveHandleGesture(const StageScene& scene, ShownVector shown, movie::VertexIndex point,
                                            PointF movie::Vertex::* handle)
{
    return std::make_unique<CurveHandleDrag>(scene, std::move(shown), point, handle);
}

std::unique_ptr<Gesture> segmentGesture(const StageScene& scene, ShownVector shown, PickedPoints& picked,
                                        movie::CurvePlace place)
{
    return std::make_unique<SegmentDrag>(scene, std::move(shown), picked, place);
}

std::unique_ptr<Gesture> pointBandGesture(const StageScene& scene, PickedPoints& picked, const QMouseEvent& press)
{
    return std::make_unique<PointBand>(scene, picked, press);
}

std::vector<movie::Curve> withPointsMoved(const ShownVector& shown, const PickedPoints& picked, PointF by)
{
    movie::VectorShape shape = shown.shape;
    const PointF own = shown.fromStage.map(by) - shown.fromStage.offset();
    for (const movie::VertexIndex index : movie::vertexIndexes(shape.curves)) {
        if (PointF& point = movie::vertexAt(shape, index).point; picked.contains(index))
            point = (point + own).withinLimits();
    }
    return shape.curves;
}

} // namespace footlight::views
