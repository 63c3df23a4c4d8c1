#include "views/player/LiveHost.h"

#include "views/player/AudioOutput.h"

#include <QDateTime>

namespace footlight::player {

LiveHost::LiveHost(const QString& moviePath, bool hasSound, storage::SiblingOpener openSibling)
    : m_moviePath(moviePath)
    , m_openSibling(std::move(openSibling))
    , m_audio(hasSound ? std::make_unique<AudioOutput>() : nullptr)
{
    const QDateTime date = QDateTime::currentDateTime();
    m_startDate = std::chrono::local_seconds(std::chrono::seconds(date.toSecsSinceEpoch() + date.offsetFromUtc()));
    if (!moviePath.isEmpty())
        restoreDataFolder();
}

LiveHost::~LiveHost() = default;

void LiveHost::restoreDataFolder()
{
    m_dataFolder = storage::DataFolder::of(m_moviePath);
    for (auto& [path, bytes] : m_dataFolder->readAll(runtime::maxDataBytes))
        restoreData(path.toStdString(), std::move(bytes));
    if (std::string list = m_dataFolder->folderlessFiles(); !list.empty())
        restoreData(std::string(runtime::folderlessList), std::move(list));
}

void LiveHost::setRunning(bool isRunning)
{
    m_timeAtPause = now();
    m_input.setTakesPresses(isRunning);
    if (isRunning) {
        m_sinceResume.start();
        return;
    }
    m_sinceResume.invalidate();
    if (m_audio)
        m_audio->silence();
}

runtime::Time LiveHost::now()
{
    return m_timeAtPause + runtime::Time(m_sinceResume.isValid() ? m_sinceResume.nsecsElapsed() / 1000 : 0);
}

bool LiveHost::wantsSound() const
{
    return !m_audio || m_audio->hasDevice();
}

void LiveHost::playSound(std::span<const float> samples)
{
    if (!m_sinceResume.isValid())
        return;
    // A movie with no sounds in its cast can still beep, play a file, or be given one as it plays.
    if (!m_audio && std::ranges::any_of(samples, [](float sample) { return sample != 0; }))
        m_audio = std::make_unique<AudioOutput>();
    if (m_audio)
        m_audio->write(samples);
}

Result<movie::Movie> LiveHost::openMovie(const std::string& name)
{
    if (m_moviePath.isEmpty())
        return Error{"this movie must be saved before it can open the movies beside it"};
    if (!m_audio)
        m_audio = std::make_unique<AudioOutput>();
    return m_openSibling(m_moviePath, name);
}

Result<void> LiveHost::storeData(const std::string& name, std::optional<std::string_view> bytes)
{
    return m_dataFolder ? m_dataFolder->store(QString::fromStdString(name), bytes) : Result<void>();
}

} // namespace footlight::player
