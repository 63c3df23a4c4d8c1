#include "model/director/Neighbors.h"

#include "model/storage/FileNames.h"

#include <QDir>

namespace footlight::director {

namespace {

QStringList partsOf(QString path)
{
    return path.replace(u'\\', u'/').replace(u':', u'/').split(u'/', Qt::SkipEmptyParts);
}

} // namespace

QString lastPartOf(const QString& path)
{
    const QStringList parts = partsOf(path);
    return parts.isEmpty() ? QString() : parts.last();
}

Neighbors::Neighbors(QString folder)
    : m_folder(std::move(folder))
{
}

QString Neighbors::find(const QString& path, const QStringList& extensions)
{
    const QStringList parts = partsOf(path);
    if (parts.isEmpty() || m_folder.isEmpty())
        return {};
    const QString& name = parts.last();
    QStringList names{name};
    for (const QString& extension : extensions)
        names.append((name.contains(u'.') ? name.section(u'.', 0, -2) : name) + extension);

    constexpr qsizetype deepest = 8;
    for (qsizetype depth = std::min(parts.size() - 1, deepest); depth >= 0; --depth) {
        QString folder = m_folder;
        for (const QString& part : parts.mid(parts.size() - 1 - depth, depth)) {
            const QFileInfo inner = entry(folder, part);
            folder = inner.isDir() ? inner.filePath() : QString();
        }
        for (const QString& each : names) {
            if (const QFileInfo file = entry(folder, each); file.isFile())
                return file.filePath();
        }
    }
    return {};
}

/// Only names that the folder lists are tried.
QFileInfo Neighbors::entry(const QString& folder, const QString& name)
{
    if (!folder.isEmpty() && !m_listings.contains(folder)) {
        QHash<QString, QFileInfo>& listing = m_listings[folder];
        const QDir::Filters plain = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
        for (const QFileInfo& each : QDir(folder).entryInfoList(plain, QDir::Name))
            listing.insert(storage::foldedPath(each.fileName()), each);
    }
    return m_listings.value(folder).value(storage::foldedPath(name));
}

} // namespace footlight::director
