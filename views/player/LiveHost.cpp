#include "views/player/LiveHost.h"

#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"
#include "views/player/AudioOutput.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace footlight::player {

QString dataFolderOf(const QString& moviePath)
{
    // The name is for people; the hash of the place keeps a movie out of a namesake's data.
    const QByteArray hash
        = QCryptographicHash::hash(storage::movieLocation(moviePath).toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + QStringLiteral("/footlight/movies/")
           + storage::portableName(storage::movieName(moviePath)) + u'-' + QString::fromLatin1(hash.toHex().left(16));
}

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
    m_dataFolder = dataFolderOf(m_moviePath);
    auto room = static_cast<std::int64_t>(runtime::maxDataBytes);
    for (const QFileInfo& file : QDir(m_dataFolder).entryInfoList(QDir::Files | QDir::NoSymLinks)) {
        if (Result<std::string> bytes = storage::readFile(file.filePath(), room)) {
            room -= std::ssize(*bytes);
            restoreData(file.fileName().toStdString(), *std::move(bytes));
        }
    }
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
    const QString fileName = QString::fromStdString(name);
    if (storage::portableName(fileName) != fileName)
        return Error{"“" + name + "” cannot be the name of a file"};
    if (m_dataFolder.isEmpty())
        return {};
    const QString path = m_dataFolder + u'/' + fileName;
    if (!bytes)
        return QFile::remove(path) || !QFile::exists(path) ? Result<void>() : Error{"the file cannot be deleted"};
    QDir().mkpath(m_dataFolder);
    return storage::writeFile(path, *bytes);
}

} // namespace footlight::player
