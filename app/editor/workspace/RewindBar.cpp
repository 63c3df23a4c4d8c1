#include "app/editor/workspace/RewindBar.h"

#include "model/runtime/replay/Recording.h"
#include "views/common/PanelParts.h"
#include "views/preview/PreviewPlayer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyleOptionSlider>
#include <QToolButton>

namespace footlight::app {

namespace {

/// A press anywhere on it takes hold of the handle there, as in a video player.
class ScrubSlider : public QSlider {
public:
    explicit ScrubSlider(QWidget* parent)
        : QSlider(Qt::Horizontal, parent)
    {
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRect handle = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
        const QPoint place = event->position().toPoint();
        if (event->button() == Qt::LeftButton && !handle.contains(place)) {
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), place.x() - handle.width() / 2,
                                                     width() - handle.width(), option.upsideDown));
        }
        QSlider::mousePressEvent(event);
    }
};

} // namespace

RewindBar::RewindBar(player::PreviewPlayer& player, QWidget* parent)
    : QWidget(parent)
    , m_player(player)
    , m_slider(new ScrubSlider(this))
    , m_clock(new QLabel(this))
    , m_difference(views::iconButton("warning", tr("The replay differs"), "rewindDifference", this))
{
    using State = player::Player::State;
    setObjectName("rewindBar");
    m_slider->setObjectName("rewindSlider");
    m_slider->setAccessibleName(tr("Place in the play-through"));
    m_slider->setPageStep(30);
    m_clock->setObjectName("rewindClock");
    m_clock->setAlignment(Qt::AlignCenter);
    m_clock->setMinimumWidth(fontMetrics().horizontalAdvance("00:00.0 / 00:00.0"));
    QSizePolicy policy = m_difference->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_difference->setSizePolicy(policy);
    m_difference->hide();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 1, 4, 1);
    row->setSpacing(2);
    row->addWidget(m_slider, 1);
    row->addWidget(m_clock);
    row->addWidget(m_difference);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, &RewindBar::refresh);
    connect(&player, &player::Player::stateChanged, this, &RewindBar::refresh);
    connect(&player, &player::PreviewPlayer::recordingChanged, this, [this] {
        if (m_player.framesPlayed() == 0)
            m_difference->hide();
        if (m_player.state() != State::Playing)
            refresh();
        else if (!m_refresh.isActive())
            m_refresh.start();
    });
    connect(&player, &player::PreviewPlayer::diverged, this, &RewindBar::showDifference);
    connect(m_difference, &QToolButton::clicked, this, &RewindBar::reportsWanted);
    connect(m_slider, &QSlider::sliderPressed, &player, &player::Player::pause);
    connect(m_slider, &QSlider::valueChanged, &player, &player::PreviewPlayer::seek);
    refresh();
}

void RewindBar::addButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
}

void RewindBar::refresh()
{
    const runtime::Recording* recording = m_player.recording();
    const bool hasFrames = recording && recording->firstFrame() <= recording->lastFrame();
    const QSignalBlocker unheard(m_slider);
    m_slider->setEnabled(hasFrames);
    m_clock->setEnabled(hasFrames);
    if (hasFrames) {
        m_slider->setRange(recording->firstFrame(), std::max(recording->lastFrame(), recording->replayLength()));
        if (!m_slider->isSliderDown())
            m_slider->setValue(recording->framesPlayed());
        m_clock->setText(QString::fromStdString(runtime::clockText(std::min(recording->time(), recording->duration()))
                                                + " / " + runtime::clockText(recording->duration())));
        setToolTip(
            tr("Drag to go back through the play-through. It takes %1 MB; beyond %2 MB the oldest part is dropped.")
                .arg(static_cast<double>(recording->size()) / (1 << 20), 0, 'f', 1)
                .arg(recording->limits().bytes >> 20));
    } else {
        m_slider->setRange(0, 1);
        m_slider->setValue(0);
        m_clock->setText("0:00.0 / 0:00.0");
        setToolTip(tr("Play the movie, then drag here to go back through what happened."));
    }
    emit refreshed();
}

void RewindBar::showDifference(const QString& reason)
{
    m_difference->setToolTip(views::plainToolTip(reason));
    m_difference->show();
}

} // namespace footlight::app
