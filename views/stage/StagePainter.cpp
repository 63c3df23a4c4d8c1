#include "views/stage/StagePainter.h"

#include "model/media/Conversions.h"
#include "model/media/Renderer.h"
#include "views/Document.h"
#include "views/Drops.h"
#include "views/canvas/Marks.h"
#include "views/stage/StageScene.h"

#include <QPainter>

#include <set>

namespace footlight::views {

StagePainter::StagePainter(QPainter& painter, const StageScene& scene, QPalette palette, const QRect& view)
    : m_painter(painter)
    , m_scene(scene)
    , m_palette(std::move(palette))
    , m_view(view)
    , m_stage(scene.stageInView())
{
}

void StagePainter::paintEditing()
{
    m_painter.fillRect(m_view, backdrop());
    paintParkedSprites();
    paintFrame(QColor(0, 0, 0, 14), 3);
    paintFrame(mixed(backdrop(), m_palette.color(QPalette::Text), 0.22), 1);
    paintPicture(m_scene.picture());
    m_painter.setRenderHint(QPainter::Antialiasing);
    if (m_scene.picture().items.empty())
        paintEmptyHint();
    paintStandInNames();
    paintSelection();
}

void StagePainter::paintPlaying(const runtime::DisplayList& picture, const QColor& frame)
{
    m_painter.fillRect(m_view, mixed(backdrop(), Qt::black, 0.35));
    paintFrame(frame, 3);
    paintPicture(picture);
}

void StagePainter::paintDrop(const DropPlan& plan, const QColor& color)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    bool hasOutlined = false;
    for (const SpanId span : plan.spans) {
        if (const runtime::DisplayItem* item = m_scene.item(span)) {
            m_painter.setPen(QPen(color, lineOf(*item) ? 5 : 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.setBrush(QColor(color.red(), color.green(), color.blue(), 50));
            m_painter.drawPolygon(m_scene.outline(*item));
            hasOutlined = true;
        }
    }
    if (!hasOutlined)
        paintFrame(color, 3);
}

QColor StagePainter::backdrop() const
{
    const QColor window = m_palette.color(QPalette::Window);
    return window.darker(window.lightness() < 128 ? 150 : 111);
}

void StagePainter::paintParkedSprites()
{
    const Rect stage = Rect::at({}, m_scene.picture().size);
    m_painter.save();
    m_painter.setClipRegion(QRegion(m_view) - m_stage.toRect().adjusted(1, 1, -1, -1));
    m_painter.setTransform(m_scene.toView(), true);
    for (runtime::DisplayItem item : m_scene.picture().items) {
        item.blend /= 2;
        if (!stage.contains(item.bounds()))
            media::paintItem(m_painter, item, m_scene.media());
    }
    m_painter.restore();
}

void StagePainter::paintPicture(const runtime::DisplayList& picture)
{
    m_painter.save();
    m_painter.setTransform(m_scene.toView(), true);
    media::paintStage(m_painter, picture, m_scene.media());
    m_painter.restore();
}

void StagePainter::paintFrame(const QColor& color, int width)
{
    const double half = width / 2.0;
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(m_stage.adjusted(-half, -half, half, half));
    m_painter.restore();
}

void StagePainter::paintEmptyHint()
{
    const int line = m_painter.fontMetrics().height();
    if (m_stage.width() < 16 * line || m_stage.height() < 10 * line)
        return;
    const QColor stage = media::toQt(m_scene.picture().color);
    const QColor ink = stage.lightness() < 128 ? Qt::white : Qt::black;
    const Document& document = m_scene.document();
    const QRectF half = m_stage.adjusted(16, 0, -16, -m_stage.height() / 2 - 4);
    m_painter.save();
    m_painter.setClipRect(m_stage);
    m_painter.setPen(mixed(stage, ink, 0.55));
    m_painter.drawText(half.translated(0, half.height() + 8), Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap,
                       tr("Drag pictures here from the Library, the Cast or your desktop,\n"
                          "then drop behaviors on them and press Play."));
    QFont heading = m_painter.font();
    heading.setPointSizeF(heading.pointSizeF() * 1.5);
    m_painter.setFont(heading);
    m_painter.drawText(half, Qt::AlignHCenter | Qt::AlignBottom,
                       document.movie().lastChannel() == 0 ? tr("The stage is yours")
                                                           : tr("Frame %1 is empty").arg(document.frame()));
    m_painter.restore();
}

void StagePainter::paintStandInNames()
{
    constexpr int widestName = 200;
    const QFontMetrics metrics = m_painter.fontMetrics();
    for (const runtime::DisplayItem& item : m_scene.picture().items) {
        if (!isStandIn(item))
            continue;
        const QString name = metrics.elidedText(QString::fromStdString(item.member->name), Qt::ElideRight, widestName);
        const QRectF box = m_scene.outline(item).boundingRect();
        QRectF label(0, 0, metrics.horizontalAdvance(name) + 12, metrics.height() + 4);
        label.moveCenter({box.center().x(), box.bottom() + label.height() / 2 + 6});
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(refusalColor);
        m_painter.drawRoundedRect(label, 4, 4);
        m_painter.setPen(Qt::white);
        m_painter.drawText(label, Qt::AlignCenter, name);
    }
}

void StagePainter::paintSelection()
{
    const Document& document = m_scene.document();
    const std::set<SpanId> selected(document.selection().spans.begin(), document.selection().spans.end());
    const QColor accent = m_palette.color(QPalette::Active, QPalette::Highlight);
    for (const runtime::DisplayItem& item : m_scene.picture().items) {
        if (!selected.contains(item.span))
            continue;
        const QPolygonF outline = m_scene.outline(item);
        m_painter.setBrush(Qt::NoBrush);
        // The pale edge keeps the outline visible on art of the accent's own colour.
        for (const QPen& pen : {QPen(QColor(255, 255, 255, 130), 3), QPen(accent, 1.5)}) {
            m_painter.setPen(pen);
            m_painter.drawPolygon(outline);
        }
        if (!document.movie().span(item.span)->behaviors.empty())
            paintBehaviorBadge(m_painter, outline.at(1) + QPointF(12, -12));
    }
    m_painter.setPen(QPen(accent, 1.5));
    m_painter.setBrush(Qt::white);
    for (const ResizeHandle& handle : m_scene.handles())
        m_painter.drawRoundedRect(QRectF(handle.position - QPointF(3.5, 3.5), QSizeF(7, 7)), 1.5, 1.5);
}

} // namespace footlight::views
