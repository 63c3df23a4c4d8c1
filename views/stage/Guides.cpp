#include "views/stage/Guides.h"

#include "model/media/Conversions.h"
#include "views/document/Document.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"

#include <QPainter>
#include <QPalette>
#include <QtMath>

#include <cmath>

namespace footlight::views {

namespace {

double placeInView(const StageScene& scene, bool isVertical, double position)
{
    const QPointF point = scene.toView().map(QPointF(position, position));
    return isVertical ? point.x() : point.y();
}

void paintLineAcross(QPainter& painter, const QRect& area, bool isVertical, double place)
{
    if (isVertical)
        painter.drawLine(qRound(place), area.top(), qRound(place), area.bottom());
    else
        painter.drawLine(area.left(), qRound(place), area.right(), qRound(place));
}

/// Draws a line across the area at each multiple of `step` stage pixels.
void paintRuledLines(QPainter& painter, const StageScene& scene, const QRect& area, bool isVertical, double step)
{
    const double origin = placeInView(scene, isVertical, 0);
    const double gap = step * scene.zoom();
    const int last = qFloor(((isVertical ? area.right() : area.bottom()) - origin) / gap);
    for (int line = qCeil(((isVertical ? area.left() : area.top()) - origin) / gap); line <= last; ++line)
        paintLineAcross(painter, area, isVertical, origin + line * gap);
}

class GuideDrag : public Gesture {
public:
    GuideDrag(const StageScene& scene, GuideGrip grip)
        : m_scene(scene)
        , m_grip(grip)
        , m_snapper(scene, {})
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        const movie::Movie& before = m_scene.document().settledMovie();
        movie::Settings settings = before.settings();
        const Point point = m_snapper.snapped({Point{}}, media::fromQt(m_scene.toStage(position).toPoint()),
                                              m_grip.isVertical, !m_grip.isVertical);
        const int place = m_grip.isVertical ? point.x : point.y;
        m_isNew = m_grip.index >= settings.guides.size();
        const bool isOffStage
            = place < 0 || place > (m_grip.isVertical ? settings.stageSize.width : settings.stageSize.height);
        m_isOff = (isOffStage && !m_scene.hasCamera()) || rulerAt(m_scene, position);
        if (m_isNew)
            settings.guides.emplace_back();
        settings.guides.at(m_grip.index) = {m_grip.isVertical, place};
        if (m_isOff)
            settings.guides.erase(settings.guides.begin() + m_grip.index);
        m_scene.document().preview(before.withSettings(std::move(settings)));
        const QString off = m_isNew ? tr("Drag onto the stage to add a guide") : tr("Release to remove the guide");
        setHint(m_isOff ? off : (m_grip.isVertical ? tr("X %1") : tr("Y %1")).arg(place));
    }

    QString title() const override
    {
        if (m_isNew)
            return tr("Add Guide");
        return m_isOff ? tr("Remove Guide") : tr("Move Guide");
    }

private:
    const StageScene& m_scene;
    GuideGrip m_grip;
    Snapper m_snapper;
    bool m_isNew = false;
    bool m_isOff = false;
};

} // namespace

std::optional<GuideGrip> rulerAt(const StageScene& scene, QPointF position)
{
    if (!scene.options().showsGuides || std::min(position.x(), position.y()) >= rulerThickness)
        return std::nullopt;
    return GuideGrip{position.x() < position.y(), scene.document().movie().settings().guides.size()};
}

std::optional<GuideGrip> guideAt(const StageScene& scene, QPointF position)
{
    const std::vector<movie::Guide>& guides = scene.document().movie().settings().guides;
    for (std::size_t index = 0; scene.options().showsGuides && index < guides.size(); ++index) {
        const auto [isVertical, place] = guides[index];
        if (std::abs(placeInView(scene, isVertical, place) - (isVertical ? position.x() : position.y())) <= 3)
            return GuideGrip{isVertical, index};
    }
    return std::nullopt;
}

std::unique_ptr<Gesture> guideGesture(const StageScene& scene, GuideGrip grip)
{
    return std::make_unique<GuideDrag>(scene, grip);
}

void paintGrid(QPainter& painter, const StageScene& scene, const QRect& view)
{
    const QRect area = scene.hasCamera() ? view : scene.stageInView().toRect() & view;
    if (!scene.options().showsGrid || area.isEmpty())
        return;
    double step = scene.options().gridSize;
    while (step * scene.zoom() < 5)
        step *= 2;
    painter.setPen(QColor(128, 128, 140, 64));
    for (const bool isVertical : {true, false})
        paintRuledLines(painter, scene, area, isVertical, step);
}

void paintGuides(QPainter& painter, const StageScene& scene, const QRect& view)
{
    if (!scene.options().showsGuides)
        return;
    painter.setPen(QColor(0x00, 0xb8, 0xd9));
    for (const movie::Guide& guide : scene.document().movie().settings().guides)
        paintLineAcross(painter, view, guide.isVertical, placeInView(scene, guide.isVertical, guide.position));
}

void paintRulers(QPainter& painter, const StageScene& scene, const QRect& view, const QPalette& palette)
{
    if (!scene.options().showsGuides)
        return;
    const double step = std::pow(10, std::ceil(std::log10(4 / scene.zoom())));
    QColor ink = palette.color(QPalette::Text);
    ink.setAlpha(60);
    painter.setPen(ink);
    for (const bool isTop : {true, false}) {
        const QRect ruler
            = isTop ? QRect(0, 0, view.width(), rulerThickness) : QRect(0, 0, rulerThickness, view.height());
        const int inset = rulerThickness - 3;
        painter.fillRect(ruler, palette.window());
        paintRuledLines(painter, scene, ruler, isTop, 10 * step);
        paintRuledLines(painter, scene, ruler.adjusted(isTop ? 0 : inset, isTop ? inset : 0, 0, 0), isTop, step);
    }
    painter.fillRect(0, 0, rulerThickness, rulerThickness, palette.window());
}

} // namespace footlight::views
