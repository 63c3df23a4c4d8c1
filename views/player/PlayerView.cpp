#include "views/player/PlayerView.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "views/player/InputMethodLink.h"
#include "views/player/Player.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace footlight::player {

PlayerView::PlayerView(Player& player, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_player(player)
    , m_media(media)
    , m_stageSize(media::toQt(player.picture().size))
{
    setObjectName(QStringLiteral("playerView"));
    setAccessibleName(tr("Stage"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    new InputMethodLink(*this, player, media, [this] { return stageToView(); });
    connect(&player, &Player::pictureChanged, this, &PlayerView::repaintStage);
    connect(&player, &Player::cursorChanged, this, [this](Qt::CursorShape shape) { setCursor(shape); });
}

QSize PlayerView::sizeHint() const
{
    return m_stageSize;
}

bool PlayerView::event(QEvent* event)
{
    if (m_player.sendMouse(*event, stageToView()))
        return true;
    switch (event->type()) {
    // Here rather than in keyPressEvent, which Tab never reaches.
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (m_player.sendKey(*static_cast<QKeyEvent*>(event)))
            return true;
        break;
    case QEvent::FocusOut:
        m_player.releaseInput();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void PlayerView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const QTransform map = stageToView();
    for (const QRect& bar : event->region() - map.mapRect(QRect(QPoint(), m_stageSize)).adjusted(1, 1, -1, -1))
        painter.fillRect(bar, Qt::black);
    painter.setTransform(map);
    media::paintStage(painter, m_player.picture(), m_media);
}

QTransform PlayerView::stageToView() const
{
    if (m_stageSize.isEmpty())
        return {};
    const double scale = std::min(1.0 * width() / m_stageSize.width(), 1.0 * height() / m_stageSize.height());
    const QSizeF spare = QSizeF(size()) - QSizeF(m_stageSize) * scale;
    return {scale, 0, 0, scale, std::floor(spare.width() / 2), std::floor(spare.height() / 2)};
}

void PlayerView::repaintStage(const QRegion& changed)
{
    if (const QSize size = media::toQt(m_player.picture().size); std::exchange(m_stageSize, size) != size) {
        updateGeometry();
        update();
    }
    const QTransform map = stageToView();
    for (const QRect& rect : changed)
        update(map.mapRect(QRectF(rect)).toAlignedRect().adjusted(-1, -1, 1, 1));
}

} // namespace footlight::player
