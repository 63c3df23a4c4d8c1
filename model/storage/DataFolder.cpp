#include "model/storage/DataFolder.h"

#include "model/base/Translation.h"
#include "model/runtime/host/MemoryDataHost.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/GameNames.h"
#include "model/storage/PlayerSettings.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QStandardPaths>

namespace footlight::storage {

namespace {

constexpr QLatin1String takenOverName(".taken-over");
constexpr QLatin1String folderlessName(runtime::folderlessList.data(), qsizetype(runtime::folderlessList.size()));

} // namespace

DataFolder DataFolder::of(const QString& moviePath)
{
    const Result<PlayerSettings> published = readPlayerSettings(QCoreApplication::applicationDirPath());
    if (!published || published->savedGames.isEmpty())
        return DataFolder(GameNames::follow(moviePath).own);
    DataFolder folder(published->savedGames);
    folder.takeOver(DataFolder(GameNames::forPlace(moviePath).own));
    if (!published->formerSavedGames.isEmpty())
        folder.takeOver(DataFolder(published->formerSavedGames));
    return folder;
}

DataFolder::DataFolder(const QString& name)
    : m_root(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/footlight/movies/" + name)
{
}

QStringList DataFolder::paths() const
{
    QStringList found;
    for (QDirIterator each(m_root, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories); each.hasNext();)
        found.append(QDir(m_root).relativeFilePath(each.next()));
    found.sort();
    return found;
}

std::map<QString, std::string> DataFolder::readAll(std::int64_t maxBytes) const
{
    std::map<QString, std::string> files;
    for (const QString& path : paths()) {
        if (Result<std::string> bytes = readFile(m_root + u'/' + path, maxBytes)) {
            maxBytes -= std::ssize(*bytes);
            files[path] = *std::move(bytes);
        }
    }
    return files;
}

std::string DataFolder::folderlessFiles() const
{
    if (Result<std::string> list = readFile(m_root + u'/' + folderlessName, runtime::maxDataBytes))
        return *std::move(list);
    // The list is written before any other change, so a folder without one is as an older player left it.
    std::string list;
    for (const QString& name : QDir(m_root).entryList(QDir::Files | QDir::NoSymLinks))
        list += name.toStdString() + '\n';
    return list;
}

Result<void> DataFolder::write(const QString& path, std::string_view bytes) const
{
    const Result<void> made = makeFolder(QFileInfo(m_root + u'/' + path).path());
    return made ? writeFile(m_root + u'/' + path, bytes) : made;
}

Result<void> DataFolder::store(const QString& path, std::optional<std::string_view> bytes) const
{
    if (!isPortablePath(path) && path != folderlessName)
        return Error{translated("“%1” cannot be the name of a file", path.toStdString())};
    if (!QFile::exists(m_root + u'/' + folderlessName)) {
        if (Result<void> listed = write(folderlessName, folderlessFiles()); !listed)
            return listed;
    }
    if (bytes)
        return write(path, *bytes);
    const bool isGone = removeFileUnder(m_root, path) || !QFile::exists(m_root + u'/' + path);
    return isGone ? Result<void>() : Error{translated("the file cannot be deleted")};
}

void DataFolder::takeOver(const DataFolder& former) const
{
    if (former.m_root == m_root || former.paths().isEmpty() || QFile::exists(former.m_root + u'/' + takenOverName))
        return;
    bool isWhole = static_cast<bool>(write(folderlessName, folderlessFiles() + former.folderlessFiles()));
    for (const auto& [path, bytes] : former.readAll(runtime::maxDataBytes))
        isWhole = isWhole && (QFile::exists(m_root + u'/' + path) || write(path, bytes));
    // After a failure, the next start tries again.
    if (isWhole)
        std::ignore = former.write(takenOverName, m_root.toStdString());
}

} // namespace footlight::storage
