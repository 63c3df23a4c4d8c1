#include "views/stage/StageView.h"

#include "model/media/Conversions.h"
#include "views/Document.h"
#include "views/canvas/Marks.h"
#include "views/player/Player.h"
#include "views/stage/DrawTool.h"
#include "views/stage/SelectTool.h"
#include "views/stage/StagePainter.h"
#include "views/stage/TextOverlay.h"
#include "views/stage/ToolPalette.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QtMath>

namespace footlight::views {

namespace {

constexpr std::array zoomSteps{0.02, 0.05, 0.1, 0.25, 0.33, 0.5, 0.67, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 8.0, 16.0};
constexpr int stageMargin = 14;

/// The scroll bars are hidden, and hold how far the stage's centre is from the view's.
QPoint panOf(const QAbstractScrollArea& area)
{
    return {area.horizontalScrollBar()->value(), area.verticalScrollBar()->value()};
}

void panTo(QAbstractScrollArea& area, QPoint pan)
{
    area.horizontalScrollBar()->setValue(pan.x());
    area.verticalScrollBar()->setValue(pan.y());
}

class Pan : public Gesture {
public:
    Pan(QAbstractScrollArea& area, QPointF position)
        : m_area(area)
        , m_grip(panOf(area) + position)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override { panTo(m_area, (m_grip - position).toPoint()); }

private:
    QAbstractScrollArea& m_area;
    QPointF m_grip;
};

} // namespace

StageView::StageView(Document& document, media::MediaCache& media, Drops& drops, ToolPalette& tools,
                     player::Player& player, QWidget* parent)
    : Canvas(document, drops, parent)
    , m_scene(document, media)
    , m_tools(tools)
    , m_player(player)
{
    setObjectName("stage");
    setAccessibleName(tr("Stage"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        m_scene.invalidate();
        if (diff.settings)
            layOut();
    });
    connect(&document, &Document::frameChanged, this, [this] { m_scene.invalidate(); });
    connect(&document, &Document::wasReset, this, [this] { fitWithin(1); });
    connect(&tools, &ToolPalette::toolChanged, this, &StageView::updateCursor);
    connect(&tools, &ToolPalette::drawingStyleChanged, this, [this](DrawingStyle before, DrawingStyle after) {
        // With a drawing tool in hand, the style is meant for what comes next.
        if (m_tools.tool() == Tool::Select)
            restyleSelection(m_scene.document(), before, after);
    });
    connect(&player, &player::Player::cursorChanged, this, &StageView::updateCursor);
    connect(&player, &player::Player::stateChanged, this, [this] {
        m_tools.setEnabled(!isPlaying());
        updateCursor();
        viewport()->update();
    });
    connect(&player, &player::Player::pictureChanged, this, [this](const QRegion& changed) {
        for (const QRect& rect : changed)
            viewport()->update(m_scene.toView().mapRect(rect).adjusted(-2, -2, 2, 2));
    });
}

void StageView::setZoom(double zoom)
{
    zoomBy(zoom / m_zoom, QRectF(viewport()->rect()).center());
}

void StageView::zoomIn()
{
    const auto* next = std::ranges::upper_bound(zoomSteps, m_zoom * 1.02);
    setZoom(next == zoomSteps.end() ? zoomSteps.back() : *next);
}

void StageView::zoomOut()
{
    const auto* next = std::ranges::lower_bound(zoomSteps, m_zoom / 1.02);
    setZoom(next == zoomSteps.begin() ? *next : *(next - 1));
}

void StageView::zoomToFit()
{
    fitWithin(zoomSteps.back());
}

bool StageView::editText(SpanId span)
{
    document().finishTyping();
    const runtime::DisplayItem* item = isPlaying() ? nullptr : m_scene.item(span);
    if (!item || !item->member->as<movie::Text>())
        return false;
    m_textOverlay = new TextOverlay(m_scene, *item, viewport());
    return true;
}

std::unique_ptr<Gesture> StageView::gestureFor(const QMouseEvent& press)
{
    if (press.button() == Qt::MiddleButton || (press.button() == Qt::LeftButton && pans()))
        return std::make_unique<Pan>(*this, press.position());
    if (press.button() != Qt::LeftButton)
        return nullptr;
    if (m_tools.tool() == Tool::Select)
        return selectGesture(m_scene, press);
    return drawGesture(m_scene, m_tools.tool(), m_tools.drawingStyle(), press.position(), [this] { finishDrawing(); });
}

DropTarget StageView::targetAt(QPoint position) const
{
    return {.surface = isPlaying() ? DropTarget::Surface::PlayingStage : DropTarget::Surface::Stage,
            .point = media::fromQt(m_scene.toStage(position).toPoint()),
            .span = m_scene.spriteAt(position)};
}

QCursor StageView::cursorAt(QPoint position) const
{
    if (isPlaying())
        return m_player.cursor();
    if (pans())
        return Qt::OpenHandCursor;
    if (m_tools.tool() == Tool::Select)
        return selectCursor(m_scene, position);
    return m_tools.tool() == Tool::Text ? Qt::IBeamCursor : Qt::CrossCursor;
}

void StageView::paintContents(QPainter& painter)
{
    StagePainter stage(painter, m_scene, palette(), viewport()->rect());
    if (isPlaying())
        stage.paintPlaying(m_player.picture(),
                           m_player.state() == player::Player::State::Playing ? playingColor : behaviorColor);
    else
        stage.paintEditing();
    if (dropPlan())
        stage.paintDrop(*dropPlan(), dropColor());
}

void StageView::nudge(QPoint direction, Qt::KeyboardModifiers modifiers)
{
    const Point by = media::fromQt(direction * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1));
    document().apply(tr("Nudge Sprite"),
                     movie::offsetSprites(document().settledMovie(), document().selection().spans, by));
}

void StageView::zoomBy(double factor, QPointF anchor)
{
    const QPointF held = m_scene.toStage(anchor);
    m_largestFit.reset();
    m_zoom = std::clamp(m_zoom * factor, zoomSteps.front(), zoomSteps.back());
    layOut();
    panTo(*this, panOf(*this) + (m_scene.toView().map(held) - anchor).toPoint());
}

bool StageView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (handleKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusOut:
        m_isSpaceHeld = false;
        m_player.releaseInput();
        break;
    default:
        break;
    }
    return Canvas::event(event);
}

bool StageView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        const QPointF point = m_scene.toStage(static_cast<QMouseEvent*>(event)->position());
        emit pointerMoved({qFloor(point.x()), qFloor(point.y())});
    } else if (event->type() == QEvent::Leave) {
        emit pointerLeft();
    }
    if (!isPlaying())
        return Canvas::viewportEvent(event);
    if (m_player.sendMouse(*event, m_scene.toView()))
        return true;
    // The right button is the movie's too.
    return event->type() == QEvent::ContextMenu || Canvas::viewportEvent(event);
}

void StageView::resizeEvent(QResizeEvent*)
{
    layOut();
}

void StageView::scrollContentsBy(int, int)
{
    if (m_textOverlay)
        m_textOverlay->commit();
    const QSizeF spare
        = QSizeF(viewport()->size()) - QSizeF(media::toQt(document().movie().settings().stageSize)) * m_zoom;
    // On whole pixels, so that a picture at its own size is not blurred.
    const QPoint corner = QPointF(spare.width() / 2, spare.height() / 2).toPoint() - panOf(*this);
    m_scene.setTransform(QTransform(m_zoom, 0, 0, m_zoom, corner.x(), corner.y()));
    viewport()->update();
}

bool StageView::isPlaying() const
{
    return m_player.state() != player::Player::State::Stopped;
}

bool StageView::pans() const
{
    return m_isSpaceHeld || m_tools.tool() == Tool::Hand;
}

bool StageView::handleKey(QKeyEvent& event)
{
    if (event.type() == QEvent::ShortcutOverride) {
        // A playing movie gets plain keys, even those that would otherwise delete a sprite.
        const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
        return isPlaying() && !isFunctionKey && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    }
    if (isPlaying()) {
        m_player.sendKey(event);
        return true;
    }
    if (event.key() != Qt::Key_Space)
        return false;
    if (!event.isAutoRepeat()) {
        m_isSpaceHeld = event.type() == QEvent::KeyPress;
        updateCursor();
    }
    return true;
}

void StageView::fitWithin(double largestZoom)
{
    m_largestFit = largestZoom;
    layOut();
    panTo(*this, {});
}

void StageView::layOut()
{
    const QSizeF stage = media::toQt(document().movie().settings().stageSize);
    const QSize view = viewport()->size();
    if (m_largestFit) {
        const double fit = std::min((view.width() - 2 * stageMargin) / stage.width(),
                                    (view.height() - 2 * stageMargin) / stage.height());
        m_zoom = std::clamp(fit, zoomSteps.front(), *m_largestFit);
    }
    // Far enough to reach sprites parked beside the stage, but never so far that it is lost from view.
    const auto setUp = [](QScrollBar* bar, double stageLength, int viewLength) {
        const int reach = std::max(qRound(stageLength + viewLength) / 2 - 3 * stageMargin, 0);
        bar->setRange(-reach, reach);
        bar->setPageStep(viewLength);
        bar->setSingleStep(stageMargin);
    };
    setUp(horizontalScrollBar(), stage.width() * m_zoom, view.width());
    setUp(verticalScrollBar(), stage.height() * m_zoom, view.height());
    scrollContentsBy(0, 0);
    emit zoomChanged(m_zoom);
}

void StageView::finishDrawing()
{
    m_tools.setTool(Tool::Select);
    editText(document().selection().spans.front());
}

} // namespace footlight::views
