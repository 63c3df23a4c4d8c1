#include "views/library/PersonalLibrary.h"

#include "model/media/Import.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/LongVideos.h"
#include "views/common/ClipFiles.h"
#include "views/common/KeptSettings.h"

#include <QDir>
#include <QTemporaryDir>

namespace footlight::views {

namespace {

/// Pictures and sounds are read by their content, so any extension of the right type will do.
QString keptSuffix(const movie::Member& member)
{
    const QStringList patterns = media::importPatterns(member.type());
    const QString own = QFileInfo(QString::fromStdString(member.definingFile()->path)).suffix().toLower();
    return patterns.contains(QStringLiteral("*.") + own) ? own : patterns.front().mid(2);
}

QString keptStem(const QString& name)
{
    return storage::portableName(name.trimmed());
}

void moveSettings(const QString& fromItem, const QString& toItem)
{
    if (QFileInfo(keptSettingsPath(toItem)) != QFileInfo(keptSettingsPath(fromItem)))
        QFile::remove(keptSettingsPath(toItem));
    QFile::rename(keptSettingsPath(fromItem), keptSettingsPath(toItem));
}

std::optional<LibraryItem> keptAs(const QString& name, MemberType type)
{
    for (const LibraryItem& item : personalItems()) {
        if (item.type == type && storage::foldedPath(item.name) == storage::foldedPath(keptStem(name)))
            return item;
    }
    return std::nullopt;
}

} // namespace

PersonalLibrary::PersonalLibrary(QObject* parent)
    : QObject(parent)
{
    // A file that is being copied in changes many times.
    m_settling.setSingleShot(true);
    m_settling.setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &PersonalLibrary::announce);
    watch();
}

Result<void> PersonalLibrary::checkKeepable(const movie::Member& member)
{
    const movie::File* file = member.definingFile();
    if (!file || member.as<movie::Font>() || member.as<movie::Video>())
        return Error{tr("My Library takes only behaviors and other scripts, pictures, sounds and clips").toStdString()};
    return file->bytes ? Result<void>() : Error{tr("its file is missing").toStdString()};
}

std::optional<LibraryItem> PersonalLibrary::clashWith(const movie::Member& member)
{
    std::optional<LibraryItem> present = keptAs(QString::fromStdString(member.displayName()), member.type());
    if (member.as<movie::Clip>())
        return present;
    if (!present || !checkKeepable(member))
        return std::nullopt;
    const std::string_view bytes = member.definingFile()->contents();
    const Result<std::string> kept = storage::readFile(present->path, std::ssize(bytes));
    return kept && *kept == bytes ? std::nullopt : present;
}

std::optional<LibraryItem> PersonalLibrary::clashWith(const LibraryItem& item, const QString& newName)
{
    std::optional<LibraryItem> present = keptAs(newName, item.type);
    return present && present->path != item.path ? present : std::nullopt;
}

Result<QString> PersonalLibrary::keep(const movie::Member& member, const movie::Movie& movie)
{
    if (member.as<movie::Clip>()) {
        const QTemporaryDir folder;
        const QString path = folder.filePath(QStringLiteral("clip.") + clipFileSuffix);
        const Result<void> written = writeClipFile(movie, member.id, path);
        if (QFileInfo::exists(folder.filePath(storage::videoFolderName)))
            return Error{tr("My Library cannot keep a clip that has a long video").toStdString()};
        const Result<std::string> bytes = written ? storage::readFile(path, QFileInfo(path).size()) : written.error();
        return bytes ? store(QString::fromStdString(member.displayName()), clipFileSuffix, member.type(), *bytes)
                     : bytes.error();
    }
    if (const Result<void> keepable = checkKeepable(member); !keepable)
        return keepable.error();
    Result<QString> path = store(QString::fromStdString(member.displayName()), keptSuffix(member), member.type(),
                                 member.definingFile()->contents());
    const Result<void> kept = path ? keepSettings(member, *path) : Result<void>();
    return kept ? path : kept.error();
}

Result<QString> PersonalLibrary::rename(const LibraryItem& item, const QString& newName)
{
    if (newName.trimmed().isEmpty())
        return Error{tr("it needs a name").toStdString()};
    const QFileInfo old(item.path);
    if (clashWith(item, newName)) {
        // By way of a copy, so that a failure loses neither.
        const Result<std::string> bytes = storage::readFile(item.path, old.size());
        Result<QString> stored = bytes ? store(newName, old.suffix(), item.type, *bytes) : bytes.error();
        if (stored)
            moveSettings(item.path, *stored);
        const Result<void> removed = stored ? remove(item) : Result<void>();
        return removed ? stored : removed.error();
    }
    const QString path = old.dir().filePath(keptStem(newName) + u'.' + old.suffix());
    if (QFile file(item.path); path != item.path && !file.rename(path))
        return Error{file.errorString().toStdString()};
    if (path != item.path)
        moveSettings(item.path, path);
    announce();
    return path;
}

Result<void> PersonalLibrary::remove(const LibraryItem& item)
{
    if (QFile file(item.path); file.exists() && !file.remove())
        return Error{file.errorString().toStdString()};
    QFile::remove(keptSettingsPath(item.path));
    announce();
    return {};
}

Result<QString> PersonalLibrary::store(const QString& name, const QString& suffix, MemberType type,
                                       std::string_view bytes)
{
    const QDir folder(personalFolder());
    if (!folder.mkpath(QStringLiteral(".")))
        return Error{tr("the folder %1 cannot be made").arg(QDir::toNativeSeparators(folder.path())).toStdString()};
    const std::optional<LibraryItem> replaced = keptAs(name, type);
    const QString path = folder.filePath(keptStem(name) + u'.' + suffix);
    if (const Result<void> written = storage::writeFile(path, bytes); !written)
        return written.error();
    // On a disk that ignores case, two spellings are one file.
    if (replaced && QFileInfo(replaced->path) != QFileInfo(path)) {
        QFile::remove(replaced->path);
        QFile::remove(keptSettingsPath(replaced->path));
    }
    announce();
    return path;
}

void PersonalLibrary::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // Until the folder exists, the nearest one above it tells of its coming.
    QFileInfo folder(personalFolder());
    while (!folder.exists() && folder.path() != folder.filePath())
        folder.setFile(folder.path());
    QStringList paths{folder.filePath()};
    for (const LibraryItem& item : personalItems())
        paths.append(item.path);
    m_watcher.addPaths(paths);
}

void PersonalLibrary::announce()
{
    m_settling.stop();
    watch();
    emit changed();
}

} // namespace footlight::views
