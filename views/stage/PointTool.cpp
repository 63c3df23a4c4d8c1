#include "views/stage/PointTool.h"

#include "model/media/Conversions.h"
#include "model/movie/VectorGeometry.h"
#include "views/document/Document.h"
#include "views/stage/CurveMarks.h"
#include "views/stage/StageScene.h"

#include <QMouseEvent>

namespace footlight::views {

PointTool::PointTool(const StageScene& scene)
    : m_scene(scene)
{
}

std::unique_ptr<Gesture> PointTool::gestureFor(const QMouseEvent& press)
{
    m_wasOnSegment = false;
    if (std::optional<ShownVector> shown = ShownVector::selectedIn(m_scene)) {
        const std::vector<movie::Curve> curves = shown->curvesInView(m_scene);
        const QPointF position = press.position();
        if (const std::optional<Mark> mark = markAt(curves, position))
            return mark->handle ? curveHandleGesture(m_scene, std::move(*shown), mark->point, mark->handle)
                                : pointGesture(m_scene, std::move(*shown), m_picked, mark->point, press);
        if (const auto place = movie::placeNear(curves, {position.x(), position.y()}, pressTolerance)) {
            m_wasOnSegment = true;
            return segmentGesture(m_scene, std::move(*shown), m_picked, *place);
        }
    }
    return pointBandGesture(m_scene, m_picked, press);
}

bool PointTool::hasMarkAt(QPointF position) const
{
    return markAt(curvesInView(), position).has_value();
}

Qt::CursorShape PointTool::cursorAt(QPointF position) const
{
    if (hasMarkAt(position))
        return Qt::PointingHandCursor;
    return movie::placeNear(curvesInView(), {position.x(), position.y()}, pressTolerance) ? Qt::CrossCursor
                                                                                          : Qt::ArrowCursor;
}

void PointTool::paint(QPainter& painter) const
{
    const std::vector<movie::Curve> curves = curvesInView();
    paintCurves(painter, curves);
    for (const Mark& mark : shownHandles(curves))
        paintCurveHandle(painter, curves[mark.point.curve].vertices[mark.point.vertex], mark.handle);
    for (const movie::VertexIndex index : movie::vertexIndexes(curves))
        paintVertex(painter, curves[index.curve].vertices[index.vertex], m_picked.contains(index));
}

bool PointTool::hasPicked() const
{
    return std::ranges::any_of(movie::vertexIndexes(curvesInView()),
                               [this](movie::VertexIndex index) { return m_picked.contains(index); });
}

void PointTool::deletePicked()
{
    Document& document = m_scene.document();
    document.settle();
    const std::optional<ShownVector> shown = ShownVector::selectedIn(m_scene);
    if (!shown)
        return;
    const Result<movie::VectorShape> rest = movie::withoutVertices(shown->shape, m_picked);
    if (document.apply(tr("Delete Point"), rest ? shown->withCurves(m_scene, rest->curves) : rest.error()))
        m_picked.clear();
}

void PointTool::nudgePicked(PointF by)
{
    m_scene.document().settle();
    if (const std::optional<ShownVector> shown = ShownVector::selectedIn(m_scene))
        m_scene.document().apply(tr("Nudge Point"), shown->withCurves(m_scene, withPointsMoved(*shown, m_picked, by)));
}

bool PointTool::toggleAt(QPointF position)
{
    const std::optional<ShownVector> shown = ShownVector::selectedIn(m_scene);
    const std::optional<Mark> mark = markAt(curvesInView(), position);
    if (!shown || !mark)
        return false;
    // A double click on a segment has added its point with the first click, and means no more.
    if (!mark->handle && !m_wasOnSegment) {
        std::vector<movie::Curve> curves = shown->shape.curves;
        movie::toggleSmooth(curves[mark->point.curve], mark->point.vertex);
        m_scene.document().apply(tr("Switch Corner and Curve"), shown->withCurves(m_scene, std::move(curves)));
        m_picked = {mark->point};
    }
    return true;
}

std::vector<PointTool::Mark> PointTool::shownHandles(const std::vector<movie::Curve>& curves) const
{
    std::vector<Mark> handles;
    for (const movie::VertexIndex from : movie::vertexIndexes(curves)) {
        const movie::Curve& curve = curves[from.curve];
        const movie::VertexIndex to{from.curve, (from.vertex + 1) % curve.vertices.size()};
        if (from.vertex < movie::segmentCount(curve) && (m_picked.contains(from) || m_picked.contains(to)))
            handles.insert(handles.end(), {{from, &movie::Vertex::out}, {to, &movie::Vertex::in}});
    }
    return handles;
}

std::optional<PointTool::Mark> PointTool::markAt(const std::vector<movie::Curve>& curves, QPointF position) const
{
    std::optional<Mark> nearest;
    double least = 0;
    const auto offer = [&](const Mark& mark) {
        const movie::Vertex& vertex = curves[mark.point.curve].vertices[mark.point.vertex];
        const PointF place = vertex.point + (mark.handle ? vertex.*mark.handle : PointF());
        const double miss = QLineF(media::toQt(place), position).length();
        if (isOnMark(place, position) && (!nearest || miss < least)) {
            nearest = mark;
            least = miss;
        }
    };
    for (const movie::VertexIndex index : movie::vertexIndexes(curves))
        offer({index});
    std::ranges::for_each(shownHandles(curves), offer);
    return nearest;
}

std::vector<movie::Curve> PointTool::curvesInView() const
{
    const std::optional<ShownVector> shown = ShownVector::selectedIn(m_scene);
    return shown ? shown->curvesInView(m_scene) : std::vector<movie::Curve>();
}

} // namespace footlight::views
