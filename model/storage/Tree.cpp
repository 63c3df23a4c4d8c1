#include "model/storage/Tree.h"

#include "model/base/Translation.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

#include <QDir>

namespace footlight::storage {

FolderTree::FolderTree(const QString& folder)
    : m_root(QFileInfo(folder).canonicalFilePath())
{
}

const QMultiHash<QString, QString>& FolderTree::namesIn(const QString& folder)
{
    if (!m_names.contains(folder)) {
        QMultiHash<QString, QString>& names = m_names[folder];
        const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (const QString& name : QDir(absolutePath(folder)).entryList(everything, QDir::Name))
            names.insert(foldedPath(name), name);
    }
    return m_names[folder];
}

std::optional<QString> FolderTree::locate(const QString& path)
{
    QString found;
    for (const QString& name : path.split(u'/')) {
        const QStringList spellings = namesIn(found).values(foldedPath(name));
        if (spellings.isEmpty())
            return std::nullopt;
        if (!found.isEmpty())
            found += u'/';
        found += spellings.contains(name) ? name : spellings.first();
    }
    return found;
}

Result<std::string> FolderTree::read(const QString& path, std::int64_t maxBytes)
{
    if (const Result<void> inside = checkInside(path); !inside)
        return inside.error();
    // Reading a pipe or a device might never end.
    if (!QFileInfo(absolutePath(path)).isFile())
        return Error{translated("it is not an ordinary file")};
    return readFile(absolutePath(path), maxBytes);
}

Result<void> FolderTree::checkInside(const QString& path) const
{
    QFileInfo existing(absolutePath(path));
    while (!existing.exists() && !existing.isSymLink() && !existing.isRoot())
        existing.setFile(existing.path());
    const QString real = existing.canonicalFilePath() + u'/';
    if (!existing.exists() || !real.startsWith(m_root.endsWith(u'/') ? m_root : m_root + u'/'))
        return Error{translated("a symbolic link leads out of the movie's folder")};
    return {};
}

} // namespace footlight::storage
