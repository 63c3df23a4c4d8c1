#include "views/paint/PaintCanvas.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "views/canvas/Marks.h"
#include "views/canvas/Motion.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintTools.h"
#include "views/paint/PictureEdits.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace footlight::views {

namespace {

constexpr std::array paintZooms{0.01, 0.05, 0.125, 0.25, 0.5,  0.75, 1.0,  1.5, 2.0,
                                3.0,  4.0,  6.0,   8.0,  12.0, 16.0, 32.0, 64.0};
constexpr int paintMargin = 10;
constexpr double leastGridZoom = 6;

/// Light in any theme, so that dark paint always shows.
QBrush checkerboardBrush()
{
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    for (const int corner : {0, 8})
        painter.fillRect(corner, corner, 8, 8, QColor(0xe4, 0xe4, 0xe9));
    painter.end();
    return {tile};
}

/// Outlines a path so that it shows on any colors.
void strokeOnAnyGround(QPainter& painter, const QPainterPath& path, const QPen& pen, double haloWidth)
{
    painter.strokePath(path, QPen(Qt::white, haloWidth));
    painter.strokePath(path, pen);
}

} // namespace

PaintCanvas::PaintCanvas(PaintSession& session, PaintTools& tools, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_tools(tools)
{
    setObjectName("paintCanvas");
    setAccessibleName(tr("Picture"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setMinimumSize(120, 60);
    connect(&session, &PaintSession::changed, this, &PaintCanvas::followSession);
    connect(&session, &PaintSession::draftChanged, this, qOverload<>(&QWidget::update));
    connect(&tools, &PaintTools::settingsChanged, this, &PaintCanvas::updateCursor);
}

void PaintCanvas::setZoom(double zoom)
{
    zoomAbout(zoom, m_pointer.value_or(QRectF(rect()).center()));
}

void PaintCanvas::zoomIn()
{
    const auto next = std::ranges::upper_bound(paintZooms, m_zoom * 1.02);
    setZoom(next == paintZooms.end() ? paintZooms.back() : *next);
}

void PaintCanvas::zoomOut()
{
    const auto next = std::ranges::lower_bound(paintZooms, m_zoom / 1.02);
    setZoom(next == paintZooms.begin() ? *next : *(next - 1));
}

void PaintCanvas::zoomToFit()
{
    m_fits = true;
    if (!m_session.canPaint())
        return;
    const QSizeF picture = m_session.art().image.size();
    const double fit
        = std::min((width() - 2 * paintMargin) / picture.width(), (height() - 2 * paintMargin) / picture.height());
    // Enlarged only by whole numbers, so that pixels are all one size.
    m_zoom = std::clamp(fit > 1 ? std::floor(fit) : fit, paintZooms.front(), 16.0);
    panTo(QRectF(rect()).center() - QPointF(picture.width(), picture.height()) * m_zoom / 2);
    emit zoomChanged(m_zoom);
}

void PaintCanvas::setOnionSkin(bool showsPrevious, bool showsNext)
{
    m_showsPrevious = showsPrevious;
    m_showsNext = showsNext;
    makeGhosts();
}

void PaintCanvas::setShowsGrid(bool showsGrid)
{
    m_showsGrid = showsGrid;
    update();
}

void PaintCanvas::followSession()
{
    makeGhosts();
    updateCursor();
    if (!m_session.canPaint())
        return;
    const Artwork& art = m_session.art();
    if (m_shownMember != m_session.memberId() || m_shownSize != art.image.size()) {
        // Poses keep their registration points in one place, so that flipping through them shows the animation.
        panTo(m_corner + QPointF(m_shownRegPoint - art.regPoint()) * m_zoom);
        const bool isAlike = m_shownSize.width() < 2 * art.image.width() && art.image.width() < 2 * m_shownSize.width();
        if (!isAlike || (m_fits && m_shownSize != art.image.size() && !QRectF(rect()).contains(pictureRect())))
            zoomToFit();
    }
    m_shownMember = m_session.memberId();
    m_shownSize = art.image.size();
    m_shownRegPoint = art.regPoint();
}

void PaintCanvas::makeGhosts()
{
    m_ghosts.clear();
    const auto add = [this](int direction, const QColor& tint) {
        const movie::Movie& movie = m_session.movie();
        const movie::Member* member = movie.member(neighboringPicture(movie, m_session.memberId(), direction));
        if (!member || !m_session.canPaint())
            return;
        const Size size = m_session.media().naturalSize(*member);
        Ghost ghost{m_session.media().image(*member->as<movie::Bitmap>(), size).convertToFormat(Artwork::format),
                    {-media::toQt(member->regPoint(size)), media::toQt(size)}};
        QPainter painter(&ghost.image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(ghost.image.rect(), tint);
        painter.end();
        m_ghosts.push_back(std::move(ghost));
    };
    if (m_showsPrevious)
        add(-1, QColor(0xe0, 0x28, 0x3c, 110));
    if (m_showsNext)
        add(1, QColor(0x2f, 0x6f, 0xe0, 110));
    update();
}

QRectF PaintCanvas::pictureRect() const
{
    return toView().mapRect(QRectF(m_session.art().image.rect()));
}

void PaintCanvas::zoomAbout(double zoom, QPointF anchor)
{
    const QPointF held = toPicture(anchor);
    m_fits = false;
    m_zoom = std::clamp(zoom, paintZooms.front(), paintZooms.back());
    panTo(anchor - held * m_zoom);
    emit zoomChanged(m_zoom);
}

void PaintCanvas::panTo(QPointF corner)
{
    // Never so far that the picture is lost from view.
    const auto limited = [](double place, double pictureLength, int viewLength) {
        const double kept = std::min({pictureLength, viewLength / 2.0, 3.0 * paintMargin});
        return std::round(std::clamp(place, kept - pictureLength, viewLength - kept));
    };
    m_corner
        = {limited(corner.x(), pictureRect().width(), width()), limited(corner.y(), pictureRect().height(), height())};
    update();
}

bool PaintCanvas::event(QEvent* event)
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
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event); pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomAbout(m_zoom * (1 + pinch->value()), pinch->position());
        return true;
    case QEvent::FocusOut:
        m_isSpaceHeld = false;
        m_session.cancel();
        break;
    case QEvent::Leave:
        m_pointer.reset();
        update();
        emit pointerLeft();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool PaintCanvas::handleKey(const QKeyEvent& event)
{
    const int key = event.key();
    const QPoint arrow = arrowDirection(key);
    const bool nudges = !arrow.isNull() && !m_session.art().selection.isEmpty() && !m_session.isInGesture()
                        && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool isPress = event.type() == QEvent::KeyPress;
    if (key == Qt::Key_Space && event.type() != QEvent::ShortcutOverride && !event.isAutoRepeat()) {
        m_isSpaceHeld = isPress;
        updateCursor();
    } else if (isPress && key == Qt::Key_Escape) {
        m_session.isInGesture() ? m_session.cancel() : m_session.select({});
    } else if (isPress && nudges) {
        const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        m_session.apply(tr("Nudge Pixels"), withSelectionMoved(m_session.art(), arrow * step, false));
    }
    return nudges || key == Qt::Key_Space || key == Qt::Key_Escape;
}

void PaintCanvas::resizeEvent(QResizeEvent* event)
{
    // A note that comes or goes under the picture must not move it, as the first stroke would find.
    const bool stays = event->oldSize().width() == width() && QRectF(rect()).contains(pictureRect());
    m_fits && !stays ? zoomToFit() : panTo(m_corner);
}

void PaintCanvas::mousePressEvent(QMouseEvent* event)
{
    if (!m_session.canPaint() || (event->buttons().testFlag(m_button) && event->button() != m_button && m_button))
        return;
    m_button = event->button();
    if (m_button == Qt::MiddleButton || pans()) {
        m_grip = m_corner - event->position();
        return;
    }
    m_session.begin();
    m_gesture = paintGesture(m_session, m_tools, toPicture(event->position()), m_button, event->modifiers());
    mouseMoveEvent(event);
}

void PaintCanvas::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (m_grip) {
        panTo(*m_grip + *m_pointer);
    } else if (m_session.isInGesture()) {
        m_gesture.drag(toPicture(*m_pointer), event->modifiers());
        m_session.showDraft();
    }
    updateCursor();
    if (m_session.canPaint())
        emit pointerMoved(pixelAt(toPicture(*m_pointer)));
}

void PaintCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    m_button = Qt::NoButton;
    m_grip.reset();
    m_session.commit(std::exchange(m_gesture, {}).title);
}

void PaintCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_tools.tool() == PaintTool::RegPoint && !pans()) {
        m_session.takeBackGesture();
        Artwork centered = m_session.art();
        centered.chosenRegPoint.reset();
        m_session.apply(tr("Center Registration Point"), centered);
    } else {
        mousePressEvent(event);
    }
}

void PaintCanvas::wheelEvent(QWheelEvent* event)
{
    const QPointF turned = event->pixelDelta().isNull() ? event->angleDelta() / 3 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAbout(m_zoom * std::pow(2, event->angleDelta().y() / 360.0), event->position());
    else
        panTo(m_corner + (event->modifiers().testFlag(Qt::ShiftModifier) ? turned.transposed() : turned));
}

bool PaintCanvas::pans() const
{
    return m_isSpaceHeld || m_tools.tool() == PaintTool::Hand;
}

void PaintCanvas::updateCursor()
{
    const bool selects = m_tools.tool() == PaintTool::Marquee || m_tools.tool() == PaintTool::Lasso;
    if (!m_session.canPaint())
        unsetCursor();
    else if (pans())
        setCursor(Qt::OpenHandCursor);
    else if (selects && m_pointer && m_session.art().selection.contains(toPicture(*m_pointer)))
        setCursor(Qt::SizeAllCursor);
    else
        setCursor(Qt::CrossCursor);
    update();
}

void PaintCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), mixed(palette().color(QPalette::Window), Qt::black, 0.14));
    if (!m_session.canPaint())
        return;
    const QImage& image = m_session.art().image;
    painter.setBrushOrigin(m_corner);
    painter.fillRect(pictureRect() & rect(), checkerboardBrush());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 1);
    painter.setTransform(toView());
    // A picture with a solid ground would hide ghosts behind it.
    const bool isSolid = qAlpha(image.pixel(0, 0)) == 255;
    if (!isSolid)
        paintGhosts(painter);
    painter.drawImage(0, 0, image);
    if (isSolid)
        paintGhosts(painter);
    painter.resetTransform();
    if (m_showsGrid && m_zoom >= leastGridZoom)
        paintGrid(painter);
    paintMarks(painter);
}

void PaintCanvas::paintGhosts(QPainter& painter) const
{
    painter.setOpacity(0.35);
    for (const Ghost& ghost : m_ghosts)
        painter.drawImage(ghost.rect.translated(m_session.art().regPoint()), ghost.image);
    painter.setOpacity(1);
}

void PaintCanvas::paintGrid(QPainter& painter) const
{
    const QRectF shown = pictureRect() & rect();
    const QRect pixels = toView().inverted().mapRect(shown).toAlignedRect();
    painter.setPen(QColor(128, 128, 128, 70));
    for (int x = pixels.left(); x <= pixels.right(); ++x)
        painter.drawLine(QLineF(0, shown.top(), 0, shown.bottom() - 1).translated(m_corner.x() + x * m_zoom, 0));
    for (int y = pixels.top(); y <= pixels.bottom(); ++y)
        painter.drawLine(QLineF(shown.left(), 0, shown.right() - 1, 0).translated(0, m_corner.y() + y * m_zoom));
}

void PaintCanvas::paintMarks(QPainter& painter) const
{
    const Artwork& art = m_session.art();
    QPainterPath outline;
    outline.addPolygon(toView().map(QPolygonF(art.selection.outline)));
    outline.closeSubpath();
    strokeOnAnyGround(painter, outline, QPen(Qt::black, 1, Qt::DashLine), 1);

    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF reg = toView().map(art.regPoint() + QPointF(0.5, 0.5));
    const bool isAiming = m_tools.tool() == PaintTool::RegPoint;
    QPainterPath cross;
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        cross.moveTo(reg + arm * 3);
        cross.lineTo(reg + arm * (isAiming ? width() + height() : 8));
    }
    strokeOnAnyGround(painter, cross, QPen(palette().color(QPalette::Active, QPalette::Highlight), 1.25), 2.5);

    const PaintTool tool = m_tools.tool();
    const double radius = m_tools.settings().size * m_zoom / 2;
    if (m_pointer && !pans() && radius > 2 && tool >= PaintTool::Pencil && tool <= PaintTool::Eraser) {
        QPainterPath nib;
        nib.addEllipse(*m_pointer, radius, radius);
        strokeOnAnyGround(painter, nib, QPen(Qt::black, 0.75), 2);
    }
}

} // namespace footlight::views
