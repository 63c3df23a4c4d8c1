#include "views/stage/StageView.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/Rigs.h"
#include "model/runtime/host/KeyNames.h"
#include "views/canvas/Marks.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/form/StageLink.h"
#include "views/player/InputMethodLink.h"
#include "views/player/InputReading.h"
#include "views/preview/PreviewPlayer.h"
#include "views/stage/Arranging.h"
#include "views/stage/DrawTool.h"
#include "views/stage/Guides.h"
#include "views/stage/LiveParticles.h"
#include "views/stage/MotionPath.h"
#include "views/stage/ParameterTool.h"
#include "views/stage/SelectTool.h"
#include "views/stage/StagePainter.h"
#include "views/stage/TextOverlay.h"
#include "views/stage/TileTool.h"
#include "views/stage/ToolPalette.h"
#include "views/stage/TryOut.h"
#include "views/stage/VectorTools.h"
#include "views/stage/ViewGestures.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QtMath>

namespace footlight::views {

namespace {

constexpr std::array zoomSteps{0.02, 0.05, 0.1, 0.25, 0.33, 0.5, 0.67, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 8.0, 16.0};
constexpr int stageMargin = 16;

/// A letter key in a layout without Latin letters stands for the one that is printed on it too.
int latinKeyOf(const QKeyEvent& event)
{
    const std::string name = runtime::nameOfKey(player::readKey(event).value_or(runtime::Key()));
    return name.size() == 1 ? QChar::fromLatin1(name.front()).toUpper().unicode() : event.key();
}

} // namespace

StageView::StageView(Document& document, media::MediaCache& media, Drops& drops, ToolPalette& tools,
                     player::PreviewPlayer& player, QWidget* parent)
    : Canvas(document, drops, parent)
    , m_scene(document, media)
    , m_tools(tools)
    , m_player(player)
    , m_tryOut(new TryOut(document, drops, this))
    , m_stageSize(document.movie().settings().stageSize)
{
    linkToForms();
    connect(m_tryOut, &TryOut::pictureChanged, viewport(), qOverload<>(&QWidget::update));
    new player::InputMethodLink(*this, player, media, [this] { return m_scene.toView(); });
    new LiveParticles(m_scene, player, *viewport());
    setObjectName("stage");
    setAccessibleName(tr("Stage"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        m_scene.invalidate();
        const Size size = m_scene.document().movie().settings().stageSize;
        if (diff.settings && std::exchange(m_stageSize, size) != size)
            fitWithin(1);
        if (diff.settings)
            followOpenClip();
        followWorld();
    });

    connect(&document, &Document::recordingChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::frameChanged, this, [this] {
        m_scene.invalidate();
        followWorld();
    });
    connect(&document, &Document::wasReset, this, [this] {
        m_viewOfWorld.reset();
        fitWithin(1);
    });
    connect(&tools, &ToolPalette::toolChanged, this, &StageView::followTool);
    connect(&tools, &ToolPalette::toolWithdrawn, this, &StageView::followTool);
    m_tiles = new TileTool(m_scene, tools, *viewport());
    m_vectors = new VectorTools(m_scene, tools, *viewport());
    connect(&tools, &ToolPalette::drawingStyleChanged, this, [this](DrawingStyle before, DrawingStyle after) {
        // With a drawing tool in hand, the style is meant for what comes next.
        if (selects() || m_tools.tool() == Tool::Points)
            restyleSelection(m_scene, before, after);
    });
    connect(&player, &player::Player::cursorChanged, this, &StageView::updateCursor);
    connect(&player, &player::Player::stateChanged, this, [this] {
        m_tools.setEnabled(!isPlaying());
        // The view of a world is kept as it is outside any clip.
        if (isPlaying())
            followOpenClip();
        followWorld();
        followOpenClip();
        updateCursor();
        viewport()->update();
    });
    connect(&player, &player::PreviewPlayer::recordingChanged, this, [this, hadGhost = false]() mutable {
        if (std::exchange(hadGhost, m_player.ghost() != nullptr) || hadGhost)
            viewport()->update();
    });
    connect(&player, &player::Player::pictureChanged, this, [this](const QRegion& changed) {
        if (m_player.ghost())
            viewport()->update();
        for (const QRect& rect : changed)
            viewport()->update(m_scene.toView().mapRect(rect).adjusted(-2, -2, 2, 2));
    });
}

void StageView::linkToForms()
{
    auto* link = new StageLink(document(), *this, [this](const std::vector<SpanId>& sprites) {
        const QRectF area = sprites.empty() ? m_scene.stageInView()
                                            : m_scene.toView().mapRect(QRectF(media::toQt(m_scene.boundsOf(sprites))));
        const QRect picture = area.toAlignedRect() & viewport()->rect();
        return picture.translated(viewport()->mapToGlobal(QPoint()));
    });
    m_parameters = new ParameterTool(m_scene, *link, m_player, *viewport());
    connect(link, &StageLink::changed, this, &StageView::updateCursor);
    connect(link, &StageLink::stageWanted, this, &StageView::wanted);
}

void StageView::setOptions(const StageOptions& options)
{
    m_scene.setOptions(options);
    viewport()->update();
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
    if (!isPlaying() && m_scene.hasCamera())
        zoomToSprites();
    else
        fitWithin(zoomSteps.back());
}

void StageView::zoomTo(const QRectF& part)
{
    const QRectF view = QRectF(viewport()->rect()) - QMarginsF(stageMargin, stageMargin, stageMargin, stageMargin);
    setZoom(std::min(view.width() / std::max(part.width(), 1.0), view.height() / std::max(part.height(), 1.0)));
    panTo(*this, panOf(*this) + (m_scene.toView().map(part.center()) - view.center()).toPoint());
}

void StageView::zoomToSprites()
{
    zoomTo(occupiedArea());
}

Point StageView::middleOfView() const
{
    const QPointF middle = m_scene.hasCamera() || document().isInClip()
                               ? m_scene.toStage(QRectF(viewport()->rect()).center())
                               : QRectF(QPointF(), media::toQt(m_stageSize)).center();
    return media::fromQt(middle.toPoint());
}

bool StageView::editText(SpanId span)
{
    document().finishTyping();
    const runtime::DisplayItem* item = isPlaying() ? nullptr : m_scene.item(span);
    if (!item || !item->member->as<movie::Text>() || m_scene.isLocked(span))
        return false;
    m_textOverlay = new TextOverlay(m_scene, span, viewport());
    return true;
}

std::unique_ptr<Gesture> StageView::gestureFor(const QMouseEvent& press)
{
    m_scrollsWithDrag = false;
    if (press.button() == Qt::MiddleButton || (press.button() == Qt::LeftButton && pans()))
        return panGesture(*this, press.position());
    if (press.button() != Qt::LeftButton)
        return nullptr;
    if (m_tools.tool() == Tool::Zoom)
        return zoomGesture(*this, press);
    m_scrollsWithDrag = !rulerAt(m_scene, press.position()) && !guideAt(m_scene, press.position());
    if (std::unique_ptr<Gesture> gesture = m_vectors->gestureFor(press); gesture || worksOnVectors(m_tools.tool()))
        return gesture;
    if (selects())
        return selectGesture(m_scene, press);
    if (paintsTiles(m_tools.tool()))
        return m_tiles->gestureFor(press);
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
    if (const std::optional<Qt::CursorShape> shape = m_parameters->cursorAt(position);
        shape && !m_scene.isHeld(Qt::Key_Space))
        return *shape;
    if (isPlaying())
        return m_player.cursor();
    if (pans())
        return Qt::OpenHandCursor;
    if (const std::optional<Qt::CursorShape> shape = m_vectors->cursorAt(position))
        return *shape;
    if (selects())
        return selectCursor(m_scene, position, QGuiApplication::keyboardModifiers());
    if (m_tools.tool() == Tool::Zoom)
        return QCursor(icon("magnifier").pixmap(24), 10, 10);
    return m_tools.tool() == Tool::Text ? Qt::IBeamCursor : Qt::CrossCursor;
}

void StageView::paintContents(QPainter& painter)
{
    StagePainter stage(painter, m_scene, palette(), viewport()->rect());
    if (const runtime::DisplayList* tried = m_tryOut->picture())
        return stage.paintTryOut(*tried);
    if (isPlaying())
        stage.paintPlaying(m_player.picture(),
                           m_player.state() == player::Player::State::Playing ? playingColor : behaviorColor);
    else
        stage.paintEditing(m_kept);
    if (const runtime::DisplayList* ghost = m_player.ghost())
        stage.paintGhost(*ghost);
    m_tiles->paint(painter);
    if (!isPlaying())
        m_vectors->paint(painter);
    m_parameters->paint(painter);
    if (dropPlan())
        stage.paintDrop(*dropPlan(), dropColor());
}

void StageView::nudge(QPoint direction, Qt::KeyboardModifiers modifiers)
{
    const Point by = media::fromQt(direction * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1));
    document().settle();
    document().apply(tr("Nudge Sprite"), movie::transformSprites(document().movie(), document().selection().spans,
                                                                 m_scene.scope(), Transform::shift(by)));
}

QPoint StageView::autoScrollAt(QPoint position) const
{
    const auto beyond = [](int place, int length) { return std::clamp(place - std::clamp(place, 0, length), -12, 12); };
    if (!m_scrollsWithDrag)
        return {};
    return {beyond(position.x(), viewport()->width()), beyond(position.y(), viewport()->height())};
}

void StageView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!pans() && m_vectors->takeDoubleClick(*event))
        return;
    if (selects() && !pans() && document().isInClip() && !m_scene.spriteAt(event->position()))
        document().closeClips(document().movie().openings().size() - 1);
    else if (selects() && !pans())
        Canvas::mouseDoubleClickEvent(event);
    else
        mousePressEvent(event);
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
        m_scene.heldKeys().clear();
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
        viewport()->update();
    }
    const bool isMouse = event->type() >= QEvent::MouseButtonPress && event->type() <= QEvent::MouseMove;
    if (isMouse && !isDragging() && m_parameters->takeMouse(*static_cast<QMouseEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ContextMenu && m_parameters->isBusy())
        return true;
    if (!isPlaying() || m_parameters->isPicking())
        return Canvas::viewportEvent(event);
    if (isMouse && selectsInPlay(*static_cast<QMouseEvent*>(event)))
        return true;
    if (m_player.sendMouse(*event, m_scene.toView()))
        return true;
    // The right button is the movie's too.
    return event->type() == QEvent::ContextMenu || Canvas::viewportEvent(event);
}

bool StageView::selectsInPlay(const QMouseEvent& event)
{
    if (event.type() == QEvent::MouseButtonRelease)
        return std::exchange(m_isSelectingInPlay, false);
    if (event.type() == QEvent::MouseMove || !event.modifiers().testFlags(Qt::ControlModifier | Qt::ShiftModifier))
        return false;
    const Point point = media::fromQt(m_scene.toStage(event.position()).toPoint());
    Selection selection;
    for (const runtime::DisplayItem& item : m_player.picture().items) {
        if (!document().isInClip() && document().movie().span(item.span) && item.masking.own == 0
            && item.isHit(point, m_scene.media())
            && runtime::masksLetThrough(m_player.picture().items, item, point, m_scene.media()))
            selection.spans = {item.span};
    }
    document().select(std::move(selection));
    m_isSelectingInPlay = true;
    return true;
}

void StageView::dragMoveEvent(QDragMoveEvent* event)
{
    Canvas::dragMoveEvent(event);
    // A try-out shows the stage alone, which would hide the world that is being dropped into.
    m_tryOut->follow(m_scene.hasCamera() ? std::nullopt : dropPlan(), targetAt(event->position().toPoint()));
}

void StageView::dragLeaveEvent(QDragLeaveEvent* event)
{
    Canvas::dragLeaveEvent(event);
    m_tryOut->follow(std::nullopt, {});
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
    return m_scene.isHeld(Qt::Key_Space) || m_tools.tool() == Tool::Hand;
}

bool StageView::selects() const
{
    return m_tools.tool() == Tool::Select || m_tools.tool() == Tool::Rotate;
}

QRectF StageView::occupiedArea() const
{
    QRectF area = m_scene.stageOutline().boundingRect() | QRectF(QPointF(), media::toQt(m_stageSize));
    for (const runtime::DisplayItem& item : m_scene.picture().items)
        area |= media::toQt(item.bounds());
    for (const std::vector<PathPoint>& path : shownPaths(m_scene)) {
        for (const PathPoint& point : path)
            area |= QRectF(point.loc, QSizeF(1, 1));
    }
    return area;
}

bool StageView::handleKey(QKeyEvent& event)
{
    // G is noted below, because it suspends snapping.
    if (m_parameters->isBusy() && latinKeyOf(event) != Qt::Key_G) {
        if (event.type() == QEvent::KeyPress && event.key() == Qt::Key_Escape)
            m_parameters->cancel();
        return true;
    }
    if (!isPlaying() && !isDragging() && m_vectors->takeKey(event))
        return true;
    if (event.type() == QEvent::ShortcutOverride) {
        // A playing movie gets plain keys, even those that would otherwise delete a sprite.
        const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
        return isPlaying() && !isFunctionKey && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    }
    if (isPlaying()) {
        m_player.sendKey(event);
        return true;
    }
    const bool isPress = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Escape && isPress && paintsTiles(m_tools.tool()) && !isDragging()) {
        m_tools.setTool(Tool::Select);
        return true;
    }
    // With no sprite to turn, Tab moves the keyboard on as it does elsewhere.
    if (event.key() == Qt::Key_Tab && isPress && !event.modifiers() && !shownSelection(m_scene).empty()) {
        if (!isDragging())
            m_tools.setTool(m_tools.tool() == Tool::Rotate ? Tool::Select : Tool::Rotate);
        return true;
    }
    if (!event.isAutoRepeat() || isPress) {
        if (isPress)
            m_scene.heldKeys().insert(latinKeyOf(event));
        else
            m_scene.heldKeys().remove(latinKeyOf(event));
    }
    if (event.key() != Qt::Key_Space)
        return false;
    updateCursor();
    return true;
}

void StageView::followTool()
{
    m_scene.setTool(m_tools.tool());
    updateCursor();
    viewport()->update();
}

void StageView::followWorld()
{
    if (!document().isInClip())
        m_isWorld = !isPlaying() && m_scene.hasCamera();
    const bool showsWorld = m_isWorld && !isPlaying();
    const bool showedWorld = std::exchange(m_showsWorld, showsWorld);
    if (showedWorld && !showsWorld && (!m_largestFit || !panOf(*this).isNull())) {
        m_viewOfWorld = {m_zoom, panOf(*this)};
        fitWithin(1);
    } else if (showsWorld && m_viewOfWorld) {
        const auto [zoom, pan] = *std::exchange(m_viewOfWorld, std::nullopt);
        setZoom(zoom);
        widenScrolling(pan);
        panTo(*this, pan);
    }
    if (showsWorld || (paintsTiles(m_tools.tool()) && !isPlaying()))
        widenScrolling(farthestPan());
}

void StageView::followOpenClip()
{
    const bool isInClip = document().isInClip() && !isPlaying();
    const QTransform now = isInClip ? media::toQt(m_scene.surroundings().toStage) : QTransform();
    const QTransform before = std::exchange(m_clipToStage, now);
    if (now == before)
        return;
    if (before.isIdentity())
        m_fitOutsideClip = m_largestFit;
    if (!isInClip && m_fitOutsideClip)
        return fitWithin(*m_fitOutsideClip);
    // What is in the middle of the view stays there, at the same size.
    const QPointF center = QRectF(viewport()->rect()).center();
    const QPointF held = now.inverted().map(before.map(m_scene.toStage(center)));
    setZoom(m_zoom * std::sqrt(std::abs(now.determinant() / before.determinant())));
    panTo(*this, panOf(*this) + (m_scene.toView().map(held) - center).toPoint());
}

void StageView::fitWithin(double largestZoom)
{
    m_largestFit = largestZoom;
    layOut();
    panTo(*this, {});
}

QPoint StageView::farthestPan() const
{
    // Far enough to reach every sprite parked beside the stage, but not much further. A world has room to grow.
    const QSizeF stage = media::toQt(document().movie().settings().stageSize);
    const QRectF area = occupiedArea().translated(-stage.width() / 2, -stage.height() / 2);
    const auto reach = [this](double halfLength, int viewLength) {
        return std::max(
            toCoordinate(halfLength * m_zoom) + viewLength / (m_scene.hasCamera() ? 1 : 2) - 3 * stageMargin, 0);
    };
    return {reach(std::max(-area.left(), area.right()), viewport()->width()),
            reach(std::max(-area.top(), area.bottom()), viewport()->height())};
}

void StageView::widenScrolling(QPoint pan)
{
    for (const auto& [bar, length] : {std::pair(horizontalScrollBar(), pan.x()), {verticalScrollBar(), pan.y()}}) {
        const int farthest = std::max(bar->maximum(), std::abs(length));
        bar->setRange(-farthest, farthest);
    }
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
    const QPoint reach = farthestPan();
    const auto setUp = [](QScrollBar* bar, int farthest, int viewLength) {
        bar->setRange(-farthest, farthest);
        bar->setPageStep(viewLength);
        bar->setSingleStep(stageMargin);
    };
    setUp(horizontalScrollBar(), reach.x(), view.width());
    setUp(verticalScrollBar(), reach.y(), view.height());
    scrollContentsBy(0, 0);
    emit zoomChanged(m_zoom);
}

void StageView::finishDrawing()
{
    m_tools.setTool(Tool::Select);
    editText(document().selection().spans.front());
}

} // namespace footlight::views
