#include "views/stage/GradientHandles.h"

#include "model/media/Conversions.h"
#include "views/canvas/Marks.h"
#include "views/document/Document.h"
#include "views/stage/CurveMarks.h"
#include "views/stage/ShownVector.h"
#include "views/stage/StageScene.h"

#include <QPainter>

namespace footlight::views {

namespace {

using GradientEnd = PointF movie::Fill::*;

std::optional<ShownVector> selectedGradient(const StageScene& scene)
{
    std::optional<ShownVector> shown = ShownVector::selectedIn(scene);
    return shown && shown->shape.fill.isGradient() ? shown : std::nullopt;
}

Transform sharesToView(const StageScene& scene, const ShownVector& shown)
{
    return Transform::fitting({0, 0, 1, 1}, RectF::of(shown.shape.box()))
        .then(shown.toStage)
        .then(media::fromQt(scene.toView()));
}

class GradientDrag : public Gesture {
public:
    GradientDrag(const StageScene& scene, ShownVector shown, GradientEnd end)
        : m_scene(scene)
        , m_shown(std::move(shown))
        , m_end(end)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        movie::VectorShape shape = m_shown.shape;
        const Transform toView = sharesToView(m_scene, m_shown);
        const PointF other = toView.map(m_end == &movie::Fill::from ? shape.fill.to : shape.fill.from);
        const PointF way = PointF{position.x(), position.y()} - other;
        if (way.length() < 1)
            return;
        const PointF share = toView.inverted()
                                 .value_or(Transform())
                                 .map(other + (modifiers.testFlag(Qt::ShiftModifier) ? atEvenAngle(way) : way));
        shape.fill.*m_end = {std::round(share.x * 1000) / 1000, std::round(share.y * 1000) / 1000};
        Document& document = m_scene.document();
        document.preview(movie::reshapeSprite(document.settledMovie(), m_shown, m_scene.scope(), std::move(shape)));
    }

    QString title() const override { return tr("Move Gradient"); }

private:
    const StageScene& m_scene;
    ShownVector m_shown;
    GradientEnd m_end;
};

} // namespace

std::unique_ptr<Gesture> gradientGesture(const StageScene& scene, QPointF position)
{
    const std::optional<ShownVector> shown = selectedGradient(scene);
    for (const GradientEnd end : {&movie::Fill::to, &movie::Fill::from}) {
        if (shown && isOnMark(sharesToView(scene, *shown).map(shown->shape.fill.*end), position))
            return std::make_unique<GradientDrag>(scene, *shown, end);
    }
    return nullptr;
}

void paintGradientHandles(QPainter& painter, const StageScene& scene)
{
    const std::optional<ShownVector> shown = selectedGradient(scene);
    if (!shown)
        return;
    const movie::Fill& fill = shown->shape.fill;
    const QLineF line
        = media::toQt(sharesToView(scene, *shown)).map(QLineF(media::toQt(fill.from), media::toQt(fill.to)));
    for (const QPen& pen : {QPen(translucent(hintColor, 150), 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawLine(line);
        for (const auto& [place, color] : {std::pair(line.p1(), fill.color), std::pair(line.p2(), fill.endColor)}) {
            painter.setBrush(media::toQt(color));
            painter.drawEllipse(place, 5.5, 5.5);
        }
    }
}

} // namespace footlight::views
