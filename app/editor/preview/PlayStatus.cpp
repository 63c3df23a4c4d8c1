#include "app/editor/preview/PlayStatus.h"

#include "model/movie/ScoreClock.h"
#include "views/canvas/Marks.h"
#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"

#include <QPainter>

namespace footlight::app {

PlayStatus::PlayStatus(views::Document& document, player::PreviewPlayer& player, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_player(player)
{
    setObjectName("playStatus");
    setToolTip(tr("The frame, its tempo, and how long the movie takes to play straight through"));
    connect(&document, &views::Document::frameChanged, this, &PlayStatus::refresh);
    connect(&document, &views::Document::changed, this, &PlayStatus::refresh);
    connect(&player, &player::Player::stateChanged, this, &PlayStatus::refresh);
    refresh();
}

QSize PlayStatus::sizeHint() const
{
    // Fixed, so that the transport buttons never move under the pointer.
    return {fontMetrics().averageCharWidth() * 50, fontMetrics().height() + 8};
}

void PlayStatus::paintEvent(QPaintEvent*)
{
    const bool isStopped = m_player.state() == player::Player::State::Stopped;
    const bool isPlaying = m_player.state() == player::Player::State::Playing;
    const QRect pill(8, (height() - sizeHint().height()) / 2, fontMetrics().horizontalAdvance(modeText()) + 24,
                     sizeHint().height());
    const QColor lit = isPlaying ? views::playingColor : views::behaviorColor;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isStopped ? palette().color(QPalette::Midlight) : lit);
    painter.drawRoundedRect(pill, pill.height() / 2.0, pill.height() / 2.0);
    painter.setPen(isStopped ? palette().color(QPalette::Text) : QColor(isPlaying ? Qt::white : Qt::black));
    painter.drawText(pill, Qt::AlignCenter, modeText());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(pill.right() + 12, 0, 0, 0), Qt::AlignVCenter, placeText());
}

QString PlayStatus::placeText() const
{
    const movie::Movie& movie = m_document.movie();
    const Frame last = movie.score().lastFrame();
    return tr("Frame %1 of %2 · %3 fps · %L4 s")
        .arg(m_document.frame())
        .arg(last)
        .arg(movie.tempoAt(m_document.frame()))
        .arg(movie::ScoreClock(movie).secondsAt(last + 1), 0, 'f', 1);
}

QString PlayStatus::modeText() const
{
    if (m_player.state() == player::Player::State::Stopped)
        return tr("Editing");
    return m_player.state() == player::Player::State::Playing ? tr("Playing") : tr("Paused");
}

void PlayStatus::refresh()
{
    setAccessibleName(modeText());
    setAccessibleDescription(placeText());
    update();
}

} // namespace footlight::app
