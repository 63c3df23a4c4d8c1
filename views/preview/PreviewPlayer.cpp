#include "views/preview/PreviewPlayer.h"

#include "model/runtime/play/Observer.h"
#include "model/runtime/replay/Recording.h"

namespace footlight::player {

/// Runs the present playback of the player's recording through that recording, under the player's debugger.
class PreviewPlayer::RecordingDriver final : public runtime::Driver {
public:
    RecordingDriver(const PreviewPlayer& player, std::shared_ptr<runtime::LiveHost> host)
        : Driver(std::move(host), player.m_recording->playback())
        , m_player(player)
        , m_recording(player.m_recording)
    {
        playback().setObserver(player.m_observer);
    }

    void stop() override
    {
        host()->setRunning(false);
        m_recording->stop();
        Driver::stop();
    }

private:
    runtime::Pause run(int budget) override { return m_recording->run(budget, m_player.m_debugger); }
    runtime::Time wakeTime() const override { return m_recording->wakeTime(); }

    const PreviewPlayer& m_player;
    std::shared_ptr<runtime::Recording> m_recording;
};

std::shared_ptr<runtime::Driver> PreviewPlayer::makeDriver(const movie::Movie& movie,
                                                           const runtime::PlaybackOptions& options, const QString& path)
{
    std::shared_ptr<runtime::LiveHost> host = makeHost(movie, path);
    m_recording = std::make_shared<runtime::Recording>(movie, *host, media(), options);
    m_recordedPath = path;
    if (m_observer)
        m_observer->restart();
    auto made = std::make_shared<RecordingDriver>(*this, std::move(host));
    emit recordingChanged();
    return made;
}

void PreviewPlayer::react(const runtime::Driver::Event& event)
{
    using Notice = runtime::Driver::Notice;
    const auto* notice = std::get_if<Notice>(&event);
    if (std::holds_alternative<runtime::Driver::Drew>(event) || (notice && *notice == Notice::Waiting))
        ++m_restCount;
    if (!notice || *notice != Notice::FrameEnded)
        return Player::react(event);
    // A replay has come to its end.
    if (m_recording->isRewound())
        pause();
    relayRecording();
}

void PreviewPlayer::tune(const movie::Movie& edited)
{
    if (m_recording)
        m_recording->tune(edited);
}

runtime::Playback* PreviewPlayer::pausedPlayback()
{
    return state() == State::Paused ? currentPlayback() : nullptr;
}

runtime::Playback* PreviewPlayer::currentPlayback()
{
    return driver() ? &driver()->playback() : nullptr;
}

void PreviewPlayer::flushOutput()
{
    if (driver())
        std::ranges::for_each(driver()->host()->takeMessages(), std::bind_front(&PreviewPlayer::relay, this));
}

void PreviewPlayer::noteIntervention(const runtime::DisplayList* picture)
{
    if (picture)
        showStill(*picture);
    if (picture && driver())
        showFrame(driver()->playback().frame());
    noteUnrecorded(tr("A Message window command or a debugger edit"));
    emit intervened();
}

void PreviewPlayer::forgetRecording()
{
    stop();
    m_recording.reset();
    emit recordingChanged();
}

int PreviewPlayer::framesPlayed() const
{
    return m_recording ? m_recording->framesPlayed() : 0;
}

void PreviewPlayer::seek(int framesPlayed)
{
    pause();
    if (!m_recording || !m_recording->canSeek())
        return;
    reopen(m_recording->presentMovie());
    m_recording->seek(framesPlayed);
    const std::weak_ptr<runtime::Driver> sought = driver();
    showStill(std::nullopt);
    if (driver() && driver() == sought.lock())
        setState(State::Paused);
    if (driver() && driver() == sought.lock())
        showFrame(driver()->playback().frame());
    relayRecording();
}

void PreviewPlayer::replay(const movie::Movie& present)
{
    pause();
    if (!m_recording || (!m_recording->canSeek() && m_recording->replayLength() == 0))
        return;
    reopen(present);
    m_recording->tune(present);
    m_recording->replay();
    // Replaying from the start makes a new playback, which needs a new driver.
    reopen(present);
    if (m_recording->isReplaying())
        resume();
    else
        setState(State::Paused);
    relayRecording();
}

bool PreviewPlayer::isReplaying() const
{
    return m_recording && m_recording->isReplaying();
}

const runtime::DisplayList* PreviewPlayer::ghost() const
{
    return m_recording ? m_recording->ghost() : nullptr;
}

void PreviewPlayer::noteUnrecorded(const QString& what)
{
    if (driver())
        m_recording->noteUnrecorded(what.toStdString());
}

/// Gives the recording's playback a new driver, whether or not the last one has stopped.
void PreviewPlayer::reopen(const movie::Movie& movie)
{
    std::shared_ptr<runtime::LiveHost> host = driver() ? driver()->host() : makeHost(movie, m_recordedPath);
    host->setRunning(false);
    host->input().releaseAll();
    m_recording->attach(*host);
    setDriver(std::make_shared<RecordingDriver>(*this, std::move(host)));
}

void PreviewPlayer::relayRecording()
{
    const std::shared_ptr<runtime::Recording> recording = m_recording;
    if (!recording)
        return;
    emit recordingChanged();
    for (const std::string& report : recording->takeReports())
        emit diverged(QString::fromStdString(report));
}

} // namespace footlight::player
