#include "views/welcome/MovieCard.h"

#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/storage/MovieFile.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/common/SilentPlayback.h"

#include <QDir>
#include <QKeyEvent>
#include <QPainter>

namespace footlight::views {

namespace {

constexpr QRect posterPlace(6, 6, 176, 132);

/// Played, because scripts draw some stages and a cartoon may open on an empty one.
runtime::DisplayList posterOf(const movie::Movie& movie, media::MediaCache& media)
{
    SilentPlayback playing(movie, media);
    for (int tick = 0; tick < 2 * SilentPlayback::ticksPerSecond; ++tick)
        playing.tick();
    runtime::DisplayList picture
        = playing.hasEnded() ? runtime::authoredPicture(movie, media, 1) : playing.playback().picture();
    picture.transition.reset();
    return picture.size.isEmpty() ? runtime::authoredPicture(movie, media, 1) : picture;
}

} // namespace

MovieCard::MovieCard(ListedMovie listed, media::MediaCache& media, QWidget* parent)
    : QAbstractButton(parent)
    , m_listed(std::move(listed))
    , m_media(media)
    , m_loading(std::async(std::launch::async, storage::loadMovie, m_listed.path, nullptr))
{
    setText(plainMenuText(m_listed.title));
    setAccessibleDescription(m_listed.note);
    setToolTip(plainToolTip(m_listed.title + u'\n' + m_listed.note));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&m_waiting, &QTimer::timeout, this, &MovieCard::takeMovie);
    m_waiting.start(30);
}

QSize MovieCard::sizeHint() const
{
    return {posterPlace.width() + 12, posterPlace.height() + 18 + 2 * fontMetrics().height()};
}

void MovieCard::takeMovie()
{
    if (m_loading.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    m_waiting.stop();
    if (const Result<movie::Movie> loaded = m_loading.get()) {
        const runtime::DisplayList poster = posterOf(*loaded, m_media);
        const double scale = std::min(static_cast<double>(posterPlace.width()) / poster.size.width,
                                      static_cast<double>(posterPlace.height()) / poster.size.height);
        m_picture = media::renderStage(poster, m_media, scale * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
    } else {
        m_isUnreadable = true;
        m_listed.note = QFileInfo::exists(m_listed.path) ? tr("Cannot be opened") : tr("Moved or deleted");
        setAccessibleDescription(m_listed.note);
        setToolTip(plainToolTip(QDir::toNativeSeparators(m_listed.path) + u'\n' + m_listed.note));
    }
    update();
}

void MovieCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = underMouse() || hasFocus();
    painter.setPen(isLit ? QPen(palette().color(QPalette::Active, QPalette::Highlight), 2) : QPen(Qt::NoPen));
    painter.setBrush(washColor(palette()));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 7, 7);
    painter.fillRect(posterPlace, washColor(palette()));
    QRect middle({}, m_picture.isNull() ? QSize(40, 40) : m_picture.deviceIndependentSize().toSize());
    middle.moveCenter(posterPlace.center());
    if (m_picture.isNull())
        views::icon(QLatin1String(m_isUnreadable ? "warning" : "movie"))
            .paint(&painter, middle, Qt::AlignCenter, QIcon::Disabled);
    else
        painter.drawImage(middle.topLeft(), m_picture);

    const QRect line(posterPlace.left() + 2, posterPlace.bottom() + 7, posterPlace.width() - 4, fontMetrics().height());
    const auto write = [&](const QRect& place, const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(place, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, place.width()));
    };
    write(line.translated(0, line.height()), m_listed.note,
          m_isUnreadable ? warningColor : palette().color(QPalette::PlaceholderText));
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    write(line, m_listed.title, palette().color(QPalette::WindowText));
}

void MovieCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace footlight::views
