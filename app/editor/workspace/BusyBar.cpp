#include "app/editor/workspace/BusyBar.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/preview/PreviewPlayer.h"

#include <QLabel>
#include <QPushButton>

namespace footlight::app {

BusyBar::BusyBar(player::PreviewPlayer& player, QWidget* parent)
    : StageStrip(views::warningColor, parent)
    , m_player(player)
    , m_heading(views::wrappingLabel("busyPlace", this))
{
    setObjectName("busyBar");
    QLabel* advice = views::wrappingLabel("busyAdvice", this);
    advice->setText(tr("No frame can play until it ends. It may be in an endless loop."));

    auto* pauseButton = new QPushButton(views::icon("pause"), tr("Pause"), this);
    pauseButton->setObjectName("pauseBusy");
    pauseButton->setToolTip(tr("Pause the movie and show the line"));
    connect(pauseButton, &QPushButton::clicked, this, &BusyBar::pause);
    auto* stopButton = new QPushButton(views::icon("stop"), tr("Stop"), this);
    stopButton->setObjectName("stopBusy");
    stopButton->setToolTip(tr("Stop the movie"));
    connect(stopButton, &QPushButton::clicked, this, &BusyBar::stopChosen);

    layOut(m_heading, advice, pauseButton, stopButton);

    m_timer.setInterval(std::chrono::milliseconds(2000) / patience);
    connect(&m_timer, &QTimer::timeout, this, &BusyBar::look);
    connect(&player, &player::Player::stateChanged, this, [this](player::Player::State state) {
        startOver();
        if (state == player::Player::State::Playing)
            m_timer.start();
        else
            m_timer.stop();
    });
}

void BusyBar::look()
{
    runtime::Playback* playback = m_player.currentPlayback();
    if (!playback || m_player.restCount() != m_restCount) {
        startOver();
        return;
    }
    const std::vector<runtime::RunningHandler> running = runtime::runningHandlers(playback->vm());
    const auto isSame = [](const runtime::RunningHandler& one, const runtime::RunningHandler& other) {
        return one.member == other.member && one.name == other.name;
    };
    m_lasting.erase(std::ranges::mismatch(m_lasting, running, isSame).in1, m_lasting.end());
    if (m_lasting.empty())
        m_lasting = running;
    m_busyLooks = std::min(m_busyLooks + 1, patience);
    if (m_busyLooks < patience || m_lasting.empty())
        return;
    const runtime::RunningHandler& handler = m_lasting.back();
    m_heading->setText(tr("“%1” in “%2” is still running, at line %3")
                           .arg(QString::fromStdString(handler.name), QString::fromStdString(handler.script),
                                QString::number(handler.line)));
    show();
}

void BusyBar::startOver()
{
    m_restCount = m_player.restCount();
    m_busyLooks = 0;
    m_lasting.clear();
    hide();
}

void BusyBar::pause()
{
    runtime::Playback* playback = m_player.currentPlayback();
    if (!playback)
        return;
    const std::vector<runtime::RunningHandler> running = runtime::runningHandlers(playback->vm());
    m_player.pause();
    if (!running.empty())
        emit scriptRequested(running.back().member, running.back().line, 0);
}

} // namespace footlight::app
