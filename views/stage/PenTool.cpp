#include "views/stage/PenTool.h"

#include "model/media/Conversions.h"
#include "model/movie/VectorGeometry.h"
#include "views/canvas/Picking.h"
#include "views/document/Document.h"
#include "views/stage/CurveMarks.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"
#include "views/stage/VectorLooks.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight::views {

/// Adds a point or closes the curve. A drag pulls out that point's handles.
class PenTool::Press : public Gesture {
public:
    Press(PenTool& pen, const QMouseEvent& press)
        : m_pen(pen)
        , m_scene(pen.m_scene)
        , m_snapper(m_scene)
        , m_shown(pen.growing())
        , m_closes(pen.closesAt(press.position()))
        , m_vertex{snappedPlace(m_scene, m_snapper, stagePlace(m_scene, press.position()))}
    {
        const std::vector<movie::Vertex> before = pen.curveSoFar().vertices;
        if (m_closes)
            m_vertex = before.front();
        else if (!before.empty() && press.modifiers().testFlag(Qt::ShiftModifier))
            m_vertex.point = before.back().point + atEvenAngle(m_vertex.point - before.back().point);
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const PointF way = stagePlace(m_scene, position) - m_vertex.point;
        const PointF out = modifiers.testFlag(Qt::ShiftModifier) ? atEvenAngle(way) : way;
        // Alt leaves the side that has been drawn as it is.
        const bool breaksPair = dragsCopy(modifiers);
        if (!m_closes || !breaksPair)
            m_vertex.out = out;
        if (m_closes || !breaksPair)
            m_vertex.in = PointF() - out;
        if (isFirst())
            return;
        const Result<movie::Placed> placed = edited();
        m_drawn = placed && m_scene.document().preview(placed->movie, selectionOf(*placed)) ? placed->spans.front()
                                                                                            : SpanId();
        setHint(QString::fromStdString(placed.error().message), !placed);
    }

    void click() override
    {
        if (!isFirst()) {
            const Result<movie::Placed> placed = edited();
            if (!placed)
                return m_scene.document().refuse(placed.error());
            m_scene.document().apply(title(), placed->movie, selectionOf(*placed));
            m_drawn = placed->spans.front();
        }
        finish();
    }

    void finish() override
    {
        if (isFirst()) {
            m_scene.document().select({});
            m_pen.m_first = m_vertex;
            m_pen.m_isNew = true;
        } else if (m_drawn) {
            m_pen.m_first.reset();
            m_pen.m_sprite = m_drawn;
            if (m_closes)
                m_pen.m_closed();
        }
    }

    QString title() const override { return m_closes ? tr("Close Path") : tr("Add Point"); }

    void paint(QPainter& painter) const override
    {
        std::vector<movie::Curve> own{{{m_vertex}}};
        movie::mapCurves(own, media::fromQt(m_scene.toView()));
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto handle : {&movie::Vertex::in, &movie::Vertex::out})
            paintCurveHandle(painter, own[0].vertices[0], handle);
        paintVertex(painter, own[0].vertices[0], true);
    }

private:
    bool isFirst() const { return !m_shown && !m_pen.m_first; }

    Selection selectionOf(const movie::Placed& placed) const
    {
        return {.spans = placed.spans, .isFrameOnly = m_shown && m_scene.document().selection().isFrameOnly};
    }

    Result<movie::Placed> edited() const
    {
        const movie::Movie& before = m_scene.document().settledMovie();
        if (!m_shown)
            return movie::addVectorSprite(before, m_pen.m_looks.shapeOf({{m_pen.m_first.value_or(m_vertex), m_vertex}}),
                                          tr("Path").toStdString(), m_scene.document().frame());

        std::vector<movie::Curve> own{{{m_vertex}}};
        movie::mapCurves(own, m_shown->fromStage);
        movie::VectorShape shape = m_shown->shape;
        movie::Curve& curve = shape.curves.back();
        curve.isClosed = m_closes;
        (m_closes ? curve.vertices.front() : curve.vertices.emplace_back()) = own[0].vertices[0];
        if (m_closes && m_pen.m_isNew)
            shape = m_pen.m_looks.shapeOf(curve);
        const Result<movie::Movie> grown = movie::reshapeSprite(before, *m_shown, m_scene.scope(), std::move(shape));
        if (!grown)
            return grown.error();
        return movie::Placed{m_pen.m_isNew ? movie::withShapeCentered(*grown, m_shown->sprite) : *grown,
                             {m_shown->sprite}};
    }

    PenTool& m_pen;
    const StageScene& m_scene;
    Snapper m_snapper;
    std::optional<ShownVector> m_shown;
    bool m_closes;
    movie::Vertex m_vertex; ///< On the stage.
    SpanId m_drawn;
};

PenTool::PenTool(const StageScene& scene, const VectorLooks& looks, std::function<void()> closed)
    : m_scene(scene)
    , m_looks(looks)
    , m_closed(std::move(closed))
{
}

std::unique_ptr<Gesture> PenTool::gestureFor(const QMouseEvent& press)
{
    if (resumesAt(press.position())) {
        m_sprite = m_scene.document().selection().spans.front();
        m_isNew = false;
        return nullptr;
    }
    const std::vector<movie::Vertex> before = curveSoFar().vertices;
    if (!before.empty() && !closesAt(press.position())
        && isOnMark(media::fromQt(m_scene.toView()).map(before.back().point), press.position()))
        return nullptr;
    return std::make_unique<Press>(*this, press);
}

void PenTool::lift()
{
    m_first.reset();
    m_sprite = {};
}

bool PenTool::isOnEnd(QPointF position) const
{
    return closesAt(position) || resumesAt(position);
}

void PenTool::paint(QPainter& painter, std::optional<QPointF> pointer) const
{
    std::vector<movie::Curve> curves{curveSoFar()};
    movie::mapCurves(curves, media::fromQt(m_scene.toView()));
    const std::vector<movie::Vertex>& vertices = curves.front().vertices;
    if (vertices.empty()) {
        if (const std::optional<ShownVector> open = openShape())
            paintVertex(painter, open->curvesInView(m_scene).back().vertices.back(), false);
        return;
    }
    const bool closes = pointer && closesAt(*pointer);
    if (pointer)
        paintCurves(painter,
                    {{{vertices.back(), closes ? vertices.front() : movie::Vertex{{pointer->x(), pointer->y()}}}}});
    for (const auto handle : {&movie::Vertex::in, &movie::Vertex::out})
        paintCurveHandle(painter, vertices.back(), handle);
    for (const movie::Vertex& vertex : vertices)
        paintVertex(painter, vertex, &vertex == (closes ? &vertices.front() : &vertices.back()));
}

std::optional<ShownVector> PenTool::openShape() const
{
    std::optional<ShownVector> shown = ShownVector::selectedIn(m_scene);
    if (!shown || shown->shape.curves.empty() || shown->shape.curves.back().isClosed
        || shown->shape.curves.back().vertices.empty())
        return std::nullopt;
    return shown;
}

std::optional<ShownVector> PenTool::growing() const
{
    return m_sprite && !m_first && isSelected(m_scene.document(), m_sprite) ? openShape() : std::nullopt;
}

movie::Curve PenTool::curveSoFar() const
{
    const std::optional<ShownVector> shown = growing();
    if (!shown)
        return m_first ? movie::Curve{{*m_first}} : movie::Curve();
    std::vector<movie::Curve> curves{shown->shape.curves.back()};
    movie::mapCurves(curves, shown->toStage);
    return curves.front();
}

bool PenTool::closesAt(QPointF position) const
{
    const std::optional<ShownVector> shown = growing();
    return shown && isOnMark(shown->curvesInView(m_scene).back().vertices.front().point, position);
}

bool PenTool::resumesAt(QPointF position) const
{
    const std::optional<ShownVector> open = isDrawing() ? std::nullopt : openShape();
    return open && isOnMark(open->curvesInView(m_scene).back().vertices.back().point, position);
}

} // namespace footlight::views
