#include "views/player/DesktopHost.h"

#include "views/player/AudioOutput.h"

#include <QDateTime>

namespace footlight::player {

DesktopHost::DesktopHost(const QString& moviePath, bool hasSound, storage::SiblingOpener openSibling)
    : m_moviePath(moviePath)
    , m_openSibling(std::move(openSibling))
    , m_audio(hasSound ? std::make_unique<AudioOutput>() : nullptr)
{
    const QDateTime date = QDateTime::currentDateTime();
    m_startDate = std::chrono::local_seconds(std::chrono::seconds(date.toSecsSinceEpoch() + date.offsetFromUtc()));
    if (!moviePath.isEmpty())
        restoreDataFolder();
}

DesktopHost::~DesktopHost() = default;

void DesktopHost::restoreDataFolder()
{
    m_dataFolder = storage::DataFolder::of(m_moviePath);
    for (auto& [path, bytes] : m_dataFolder->readAll(runtime::maxDataBytes))
        restoreData(path.toStdString(), std::move(bytes));
    if (std::string list = m_dataFolder->folderlessFiles(); !list.empty())
        restoreData(std::string(runtime::folderlessList), std::move(list));
}

void DesktopHost::silence()
{
    if (m_audio)
        m_audio->silence();
}

bool DesktopHost::wantsSound() const
{
    return !m_audio || m_audio->hasDevice();
}

void DesktopHost::playSound(std::span<const float> samples)
{
    if (!isRunning())
        return;
    // A movie with no sounds in its cast can still beep, play a file, or be given one as it plays.
    if (!m_audio && std::ranges::any_of(samples, [](float sample) { return sample != 0; }))
        m_audio = std::make_unique<AudioOutput>();
    if (m_audio)
        m_audio->write(samples);
}

Result<movie::Movie> DesktopHost::openMovie(const std::string& name)
{
    if (m_moviePath.isEmpty())
        return Error{"this movie must be saved before it can open the movies beside it"};
    if (!m_audio)
        m_audio = std::make_unique<AudioOutput>();
    return m_openSibling(m_moviePath, name);
}

Result<void> DesktopHost::storeData(const std::string& name, std::optional<std::string_view> bytes)
{
    return m_dataFolder ? m_dataFolder->store(QString::fromStdString(name), bytes) : Result<void>();
}

} // namespace footlight::player
