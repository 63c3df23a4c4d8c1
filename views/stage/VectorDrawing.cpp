#include "views/stage/VectorDrawing.h"

#include "model/media/Conversions.h"
#include "model/movie/VectorGeometry.h"
#include "model/movie/score/VectorFitting.h"
#include "views/document/Document.h"
#include "views/stage/ShownVector.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"
#include "views/stage/VectorLooks.h"

#include <QPainter>

#include <numbers>

namespace footlight::views {

namespace {

Result<movie::Placed> withNewShape(const Document& document, movie::VectorShape shape, const QString& name)
{
    return movie::addVectorSprite(document.settledMovie(), std::move(shape), name.toStdString(), document.frame());
}

bool applyNewShape(Document& document, const QString& title, const Result<movie::Placed>& placed)
{
    if (!placed)
        document.refuse(placed.error());
    return placed && document.apply(title, placed->movie, Selection{.spans = placed->spans});
}

class PencilDrag : public Gesture {
public:
    PencilDrag(const StageScene& scene, const VectorLooks& looks, QPointF position)
        : m_scene(scene)
        , m_looks(looks)
        , m_track{stagePlace(scene, position)}
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        if (const PointF place = stagePlace(m_scene, position); place != m_track.back())
            m_track.push_back(place);
    }

    // The curve is fitted only now, since one that was fitted while it grew would wriggle.
    void finish() override
    {
        movie::Curve curve = movie::curveOfStroke(m_track, 1 / m_scene.zoom());
        if (!curve.vertices.empty())
            applyNewShape(m_scene.document(), tr("Draw with Pencil"),
                          withNewShape(m_scene.document(), m_looks.shapeOf(std::move(curve)), tr("Drawing")));
    }

    void paint(QPainter& painter) const override
    {
        QPolygonF line;
        for (const PointF place : m_track)
            line << m_scene.toView().map(media::toQt(place));
        const movie::Stroke stroke = m_looks.shapeOf({}).stroke;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(media::toQt(stroke.color), std::max(stroke.width * m_scene.zoom(), 1.0), Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }

private:
    const StageScene& m_scene;
    const VectorLooks& m_looks;
    std::vector<PointF> m_track;
};

class PolygonDrag : public Gesture {
public:
    PolygonDrag(const StageScene& scene, const VectorLooks& looks, movie::Polygon polygon, QPointF position,
                std::function<void()> drawn)
        : m_scene(scene)
        , m_looks(looks)
        , m_polygon(polygon)
        , m_snapper(scene)
        , m_from(pointAt(position))
        , m_drawn(std::move(drawn))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        Point extent = pointAt(position) - m_from;
        if (modifiers.testFlag(Qt::ShiftModifier))
            extent = regular(extent);
        const Result<movie::Placed> placed = withPolygon(extent);
        m_hasDrawn = placed && m_scene.document().preview(placed->movie, Selection{.spans = placed->spans});
        setHint(placed ? tr("%1 × %2").arg(std::abs(extent.x)).arg(std::abs(extent.y))
                       : QString::fromStdString(placed.error().message),
                !placed);
    }

    void click() override
    {
        m_hasDrawn = applyNewShape(m_scene.document(), title(), withPolygon(regular({100, 100})));
        finish();
    }

    void finish() override
    {
        if (m_hasDrawn)
            m_drawn();
    }

    QString title() const override { return tr("Draw %1").arg(name()); }
    void paint(QPainter& painter) const override { m_snapper.paint(painter); }

private:
    QString name() const { return m_polygon.depth > 0 ? tr("Star") : tr("Polygon"); }
    Point pointAt(QPointF position) { return m_snapper.snapped({Point()}, stagePlace(m_scene, position).rounded()); }

    /// The least extent around this one in which all the sides are equal.
    Point regular(Point extent) const
    {
        PointF proportions;
        const double first = m_polygon.depth == 0 && m_polygon.sides % 2 == 0 ? 0.5 : 0;
        double top = 0;
        for (int corner = 0; corner < m_polygon.sides; ++corner) {
            const double angle = 2 * std::numbers::pi * (first + corner) / m_polygon.sides;
            top = std::max(top, std::cos(angle));
            proportions
                = {std::max(proportions.x, 2 * std::sin(angle)), std::max(proportions.y, top - std::cos(angle))};
        }
        const PointF size
            = proportions * std::max(std::abs(extent.x) / proportions.x, std::abs(extent.y) / proportions.y);
        return PointF{std::copysign(size.x, extent.x), std::copysign(size.y, extent.y)}.rounded();
    }

    Result<movie::Placed> withPolygon(Point extent) const
    {
        const Rect box = Rect::at(m_from, {extent.x == 0 ? 1 : extent.x, extent.y == 0 ? 1 : extent.y}).normalized();
        movie::VectorShape shape = m_looks.shapeOf(movie::curveOfPolygon(m_polygon, RectF::of(box)));
        shape.polygon = m_polygon;
        return withNewShape(m_scene.document(), std::move(shape), name());
    }

    const StageScene& m_scene;
    const VectorLooks& m_looks;
    movie::Polygon m_polygon;
    Snapper m_snapper;
    Point m_from;
    std::function<void()> m_drawn;
    bool m_hasDrawn = false;
};

} // namespace

std::unique_ptr<Gesture> pencilGesture(const StageScene& scene, const VectorLooks& looks, QPointF position)
{
    return std::make_unique<PencilDrag>(scene, looks, position);
}

std::unique_ptr<Gesture> polygonGesture(const StageScene& scene, const VectorLooks& looks, movie::Polygon polygon,
                                        QPointF position, std::function<void()> drawn)
{
    return std::make_unique<PolygonDrag>(scene, looks, polygon, position, std::move(drawn));
}

} // namespace footlight::views
