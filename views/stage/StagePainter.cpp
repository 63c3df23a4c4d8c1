#include "views/stage/StagePainter.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "views/canvas/Marks.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/drops/Drops.h"
#include "views/stage/Guides.h"
#include "views/stage/Handles.h"
#include "views/stage/KeptPicture.h"
#include "views/stage/MaskMarks.h"
#include "views/stage/MotionPath.h"
#include "views/stage/SceneryMarks.h"
#include "views/stage/ShownVector.h"
#include "views/stage/StageScene.h"
#include "views/stage/TextMarks.h"

#include <QPainter>

#include <set>

namespace footlight::views {

namespace {

/// Outside the corner it hides nothing. Among several sprites it would seem to be a neighbor's there.
QPointF badgePlace(const QRectF& box, bool isOneOfSeveral)
{
    return box.topRight() + (isOneOfSeveral ? QPointF(-9, 9) : QPointF(14, -14));
}

} // namespace

StagePainter::StagePainter(QPainter& painter, const StageScene& scene, QPalette palette, const QRect& view)
    : m_painter(painter)
    , m_scene(scene)
    , m_palette(std::move(palette))
    , m_view(view)
    , m_stage(scene.stageInView())
{
}

void StagePainter::paintEditing(KeptPicture& kept)
{
    const auto skinned = m_scene.options().showsOnionSkin ? std::optional(onionSkinnedPicture()) : std::nullopt;
    const runtime::DisplayList& picture = skinned ? *skinned : m_scene.paintedPicture();
    const bool isInClip = m_scene.document().isInClip();
    kept.paint(m_painter,
               {m_view.size(), m_scene.toView(), m_palette.cacheKey(), m_scene.hasCamera(), isInClip,
                m_scene.surroundings().items, m_scene.surroundings().toStage},
               picture,
               [&](QPainter& painter) { StagePainter(painter, m_scene, m_palette, m_view).paintUnderMarks(picture); });
    if (m_scene.document().isRecording()) {
        m_painter.setPen(QPen(refusalColor, 2));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(m_view.adjusted(rulerThickness + 1, rulerThickness + 1, -1, -1));
    }
    paintGrid(m_painter, m_scene, m_view);
    paintGuides(m_painter, m_scene, m_view);
    m_painter.setRenderHint(QPainter::Antialiasing);
    if (picture.items.empty() && !isInClip)
        paintEmptyHint();
    paintStandInNames();
    paintSceneryMarks(m_painter, m_scene);
    paintMaskMarks(m_painter, m_scene);
    paintSelection();
    paintOverflowMarks(m_painter, m_scene);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    paintRulers(m_painter, m_scene, m_view, m_palette);
}

void StagePainter::paintPlaying(const runtime::DisplayList& picture, const QColor& frame)
{
    m_painter.fillRect(m_view, mixed(m_palette.color(QPalette::Window), Qt::black, 0.45));
    paintFrame(frame, 3);
    paintPicture(picture);
}

void StagePainter::paintTryOut(const runtime::DisplayList& picture)
{
    m_painter.fillRect(m_view, backdrop());
    paintFrame(behaviorColor, 3);
    paintPicture(picture);
    paintRulers(m_painter, m_scene, m_view, m_palette);
}

void StagePainter::paintGhost(const runtime::DisplayList& ghost)
{
    m_painter.save();
    m_painter.setClipRect(m_stage, Qt::IntersectClip);
    m_painter.setTransform(m_scene.toView(), true);
    std::vector<runtime::DisplayItem> faint = ghost.items;
    for (runtime::DisplayItem& item : faint)
        item.blend = item.blend * 35 / 100;
    media::paintItems(m_painter, faint, m_scene.media());
    m_painter.restore();
}

void StagePainter::paintDrop(const DropPlan& plan, const QColor& color)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    bool hasOutlined = false;
    for (const SpanId span : plan.spans) {
        if (const runtime::DisplayItem* item = m_scene.item(span)) {
            m_painter.setPen(QPen(color, lineOf(*item) ? 5 : 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.setBrush(translucent(color, 50));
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
    // Never near black, which would hide a black drawing that waits off the stage.
    return window.lightness() < 128 ? window.lighter(165) : window.darker(111);
}

runtime::DisplayList StagePainter::onionSkinnedPicture() const
{
    constexpr int reach = 3;
    const Document& document = m_scene.document();
    runtime::DisplayList picture = m_scene.paintedPicture();
    std::vector<runtime::DisplayItem> ghosts;
    for (int distance = reach; distance > 0; --distance) {
        for (const Frame frame : {document.frame() - distance, document.frame() + distance}) {
            runtime::DisplayList neighbor = runtime::authoredPicture(document.movie(), m_scene.media(), frame);
            for (runtime::DisplayItem& ghost : neighbor.items) {
                const runtime::DisplayItem* present = m_scene.item(ghost.span);
                const bool isStill = present && present->member->id == ghost.member->id && present->parts == ghost.parts
                                     && present->placement() == ghost.placement()
                                     && (present->rect == ghost.rect || present->member != ghost.member);
                ghost.blend = ghost.blend * (reach + 1 - distance) / 10;
                if (!isStill && ghost.masking.own == 0)
                    ghosts.push_back(std::move(ghost));
            }
        }
    }
    picture.items.insert(picture.items.begin(), ghosts.begin(), ghosts.end());
    std::ranges::stable_sort(picture.items, {}, &runtime::DisplayItem::channel);
    return picture;
}

void StagePainter::paintUnderMarks(const runtime::DisplayList& picture)
{
    if (m_scene.hasCamera())
        return paintWorld(picture);
    m_painter.fillRect(m_view, backdrop());
    if (m_scene.document().isInClip())
        return paintInSurroundings(picture);
    paintParkedSprites(picture);
    paintFrame(QColor(0, 0, 0, 14), 3);
    paintFrame(mixed(backdrop(), m_palette.color(QPalette::Text), 0.22), 1);
    paintPicture(picture);
}

void StagePainter::paintInSurroundings(const runtime::DisplayList& picture)
{
    m_painter.save();
    m_painter.setTransform(m_scene.toView(), true);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(media::toQt(picture.color));
    m_painter.drawPolygon(m_scene.stageOutline());
    media::paintItems(m_painter, m_scene.surroundings().items, m_scene.media());
    m_painter.fillRect(m_scene.toView().inverted().mapRect(QRectF(m_view)), translucent(backdrop(), 165));
    media::paintItems(m_painter, picture.items, m_scene.media());
    m_painter.restore();
}

void StagePainter::paintWorld(const runtime::DisplayList& picture)
{
    m_painter.fillRect(m_view, media::toQt(picture.color));
    m_painter.save();
    m_painter.setTransform(m_scene.toView(), true);
    media::paintItems(m_painter, picture.items, m_scene.media());
    m_painter.restore();
    // Whatever stays fixed on the screen is placed by the stage's own rectangle.
    m_painter.setPen(QPen(QColor(128, 128, 140, 170), 1, Qt::DashLine));
    m_painter.drawRect(m_stage.toRect());
}

void StagePainter::paintParkedSprites(const runtime::DisplayList& picture)
{
    const Rect stage = Rect::at({}, m_scene.picture().size);
    m_painter.save();
    m_painter.setClipRegion(QRegion(m_view) - m_stage.toRect().adjusted(1, 1, -1, -1), Qt::IntersectClip);
    m_painter.setTransform(m_scene.toView(), true);
    std::vector<runtime::DisplayItem> parked;
    for (const runtime::DisplayItem& item : picture.items) {
        if (item.masking.own != 0)
            parked.push_back(item);
        else if (!stage.contains(item.bounds()))
            parked.emplace_back(item).blend /= 2;
    }
    media::paintItems(m_painter, parked, m_scene.media());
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
    // Four bars cost a tenth of a stroke.
    const QRectF outer = m_stage.adjusted(-width, -width, width, width);
    for (const double top : {outer.top(), m_stage.bottom()})
        m_painter.fillRect(QRectF(outer.left(), top, outer.width(), width), color);
    for (const double left : {outer.left(), m_stage.right()})
        m_painter.fillRect(QRectF(left, m_stage.top(), width, m_stage.height()), color);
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
                       document.movie().score().lastChannel() == 0 ? tr("The stage is yours")
                                                                   : tr("Frame %1 is empty").arg(document.frame()));
    m_painter.restore();
}

void StagePainter::paintStandInNames()
{
    for (const runtime::DisplayItem& item : m_scene.picture().items) {
        if (isStandIn(item))
            paintCaption(item, {QString::fromStdString(item.member->name)}, refusalColor);
    }
}

void StagePainter::paintSelection()
{
    const Document& document = m_scene.document();
    // These tools mark a shape by its points, which a box and a path would only hide.
    const Tool tool = m_scene.tool();
    if (tool == Tool::Pen || tool == Tool::Pencil || (tool == Tool::Points && ShownVector::selectedIn(m_scene)))
        return;
    const std::set<SpanId> selected(document.selection().spans.begin(), document.selection().spans.end());
    for (const runtime::DisplayItem& item : m_scene.picture().items) {
        if (selected.contains(item.span))
            paintBorder(item);
    }
    // Over every border, since sprites may stand close.
    for (const runtime::DisplayItem& item : m_scene.picture().items) {
        if (!selected.contains(item.span))
            continue;
        if (!document.movie().span(item.span)->behaviors.empty())
            paintBehaviorBadge(m_painter, badgePlace(m_scene.outline(item).boundingRect(), selected.size() > 1));
        if (m_scene.options().showsInfo && !isStandIn(item))
            paintInfo(item);
        if (!m_scene.isTyping() && !paintsTiles(m_scene.tool()))
            paintRegistrationPoint(item);
    }
    paintHandles(m_painter, m_scene, m_palette.color(QPalette::Active, QPalette::Highlight));
    for (const std::vector<PathPoint>& path : shownPaths(m_scene))
        paintMotionPath(m_painter, path, m_scene.toView());
}

void StagePainter::paintBorder(const runtime::DisplayItem& item)
{
    const bool isLocked = m_scene.isLocked(item.span);
    const QColor color = isLocked ? QColor(Qt::gray) : m_palette.color(QPalette::Active, QPalette::Highlight);
    const auto stroke = [&](const QColor& ink, double width, Qt::PenStyle style = Qt::SolidLine) {
        m_painter.setPen(QPen(ink, width, style, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawPolygon(m_scene.outline(item).translated(0.5, 0.5));
    };
    m_painter.setBrush(Qt::NoBrush);
    // The pale parts keep the border visible on art of its own color.
    if (isLocked || lineOf(item) || m_scene.isTyping() || paintsTiles(m_scene.tool())
        || m_scene.document().selection().isFrameOnly) {
        stroke(QColor(255, 255, 255, 130), 3);
        stroke(color, 1.5, isLocked ? Qt::DashLine : Qt::SolidLine);
    } else {
        stroke(color, 5);
        stroke(Qt::white, 1.8);
    }
}

void StagePainter::paintRegistrationPoint(const runtime::DisplayItem& item)
{
    const QPointF center = m_scene.toView().map(QPointF(media::toQt(m_scene.locOf(item.span))));
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(255, 255, 255, 200), 3), QPen(hintColor, 1)}) {
        m_painter.setPen(pen);
        m_painter.drawEllipse(center, 4, 4);
        for (const QPointF arm : {QPointF(9, 0), QPointF(0, 9)})
            m_painter.drawLine(center - arm, center + arm);
    }
}

void StagePainter::paintInfo(const runtime::DisplayItem& item)
{
    const movie::Movie& movie = m_scene.document().movie();
    const Rect box = item.bounds();
    QStringList lines{memberTitle(movie, item.member->id),
                      tr("Channel %1, %2, %3%").arg(item.channel).arg(inkTitle(item.style.ink)).arg(item.blend),
                      tr("%1, %2 to %3, %4").arg(box.left).arg(box.top).arg(box.right).arg(box.bottom)};
    for (const movie::Attachment& behavior : movie.span(item.span)->behaviors)
        lines << memberTitle(movie, behavior.script);
    paintCaption(item, lines, translucent(hintColor, 220));
}

void StagePainter::paintCaption(const runtime::DisplayItem& item, const QStringList& lines, const QColor& color)
{
    constexpr int widestLine = 240;
    const QFontMetrics metrics = m_painter.fontMetrics();
    QStringList elided;
    for (const QString& line : lines)
        elided << metrics.elidedText(line, Qt::ElideRight, widestLine);
    const QString text = elided.join(u'\n');
    const QRectF box = m_scene.outline(item).boundingRect();
    QRectF label(QPointF(), metrics.size(0, text) + QSize(12, 4));
    label.moveCenter({box.center().x(), box.bottom() + label.height() / 2 + 8});
    if (box.intersects(m_view))
        label.moveBottom(std::min(label.bottom(), m_view.bottom() - 2.0));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(label, 4, 4);
    m_painter.setPen(Qt::white);
    m_painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace footlight::views
