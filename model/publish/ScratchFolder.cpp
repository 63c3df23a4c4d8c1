#include "model/publish/ScratchFolder.h"

#include "model/base/Translation.h"
#include "model/storage/Disk.h"

#include <QDir>

namespace footlight::publish {

namespace {

constexpr QLatin1String scratchPrefix(".footlight-publishing-");
constexpr QLatin1String scratchLockName("/.lock");

QString folderAround(const QString& destination)
{
    return QFileInfo(QDir::cleanPath(destination)).absolutePath();
}

/// A lock can be taken only when the program that held it has gone.
void clearAbandonedScratchFolders(const QDir& folder)
{
    for (const QFileInfo& each :
         folder.entryInfoList({scratchPrefix + u'*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QLockFile lock(each.filePath() + scratchLockName);
        lock.setStaleLockTime(0);
        if (!QFile::exists(lock.fileName()) || !lock.tryLock())
            continue;
        lock.unlock();
        QDir(each.filePath()).removeRecursively();
    }
}

} // namespace

ScratchFolder::ScratchFolder(const QString& destination)
    : m_place(storage::makeFolder(folderAround(destination)))
    , m_folder(folderAround(destination) + u'/' + scratchPrefix + "XXXXXX")
    , m_lock(m_folder.path() + scratchLockName)
{
    if (!m_folder.isValid())
        return;
    clearAbandonedScratchFolders(folderAround(destination));
    m_lock.tryLock();
}

Result<void> ScratchFolder::check() const
{
    if (!m_place || m_folder.isValid())
        return m_place;
    return Error{translated("its folder cannot be written: %1", m_folder.errorString().toStdString())};
}

Result<void> ScratchFolder::deliver(const QString& name, const QString& destination) const
{
    const QFileInfo old(destination);
    if (old.isDir() && !old.isSymLink())
        return Error{translated("a folder named “%1” is in the way", old.fileName().toStdString())};
    const Result<void> moved = storage::moveFile(path(name), destination);
    return moved ? moved : Error{old.fileName().toStdString() + ": " + moved.error().message};
}

} // namespace footlight::publish
