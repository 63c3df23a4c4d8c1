#include "model/storage/Staging.h"

#include "model/base/Translation.h"
#include "model/format/Limits.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace footlight::storage {

namespace {

constexpr QLatin1String stagingPrefix(".footlight-saving-");
// No file of a movie is saved under a name that starts with a dot.
constexpr QLatin1String journalName(".at-risk");
constexpr QLatin1String replacementName(".replacement");

/// A rename keeps it, and an edit does not.
QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return QString::number(file.size()) + u' ' + QString::number(file.lastModified().toMSecsSinceEpoch());
}

Result<void> makeRoomFor(const FolderTree& tree, const QString& path)
{
    const Result<void> inside = tree.checkInside(path);
    return inside ? makeFolder(QFileInfo(tree.absolutePath(path)).path()) : inside;
}

Result<void> naming(const QString& path, const Result<void>& outcome)
{
    return outcome || path.startsWith(u'.') ? outcome : Error{path.toStdString() + ": " + outcome.error().message};
}

} // namespace

Staging::Staging(FolderTree& tree)
    : m_tree(tree)
    , m_name(stagingPrefix + QUuid::createUuid().toString(QUuid::Id128))
{
}

Result<void> Staging::write(const QString& path, std::string_view bytes) const
{
    const Result<void> ready = makeRoomFor(m_tree, pathOf(path));
    if (!ready)
        return Error{translated("it cannot be written: %1", ready.error().message)};
    return naming(path, writeFile(m_tree.absolutePath(pathOf(path)), bytes));
}

Result<void> Staging::deliver(const QString& path) const
{
    const Result<void> ready = makeRoomFor(m_tree, path);
    return naming(path, ready ? moveFile(m_tree.absolutePath(pathOf(path)), m_tree.absolutePath(path)) : ready);
}

Result<void> Staging::replace(const QString& path, std::string_view bytes) const
{
    const QFileInfo old(m_tree.absolutePath(path));
    const QString copy = m_tree.absolutePath(pathOf(replacementName));
    Result<void> outcome = m_tree.checkInside(path);
    if (outcome && old.exists() && !old.isWritable())
        outcome = Error{translated("it is read-only")};
    if (outcome)
        outcome = write(replacementName, bytes);
    if (outcome && old.exists())
        QFile::setPermissions(copy, old.permissions());
    // A symbolic link stays, and the file that it leads to is replaced.
    return naming(path, outcome ? moveFile(copy, old.exists() ? old.canonicalFilePath() : old.filePath()) : outcome);
}

Result<void> Staging::noteAtRisk(const QStringList& arriving, const QSet<QString>& leaving) const
{
    QVariantMap stamps;
    for (const QString& path : arriving)
        stamps[path] = stampOf(m_tree.absolutePath(pathOf(path)));
    for (const QString& path : leaving)
        stamps[path] = stampOf(m_tree.absolutePath(path));
    return stamps.isEmpty() ? Result<void>()
                            : write(journalName, QJsonDocument::fromVariant(stamps).toJson().toStdString());
}

QSet<QString> Staging::strandedFiles() const
{
    QSet<QString> files;
    for (const QString& folder : allFolders()) {
        const Result<std::string> bytes = m_tree.read(folder + u'/' + journalName, format::maxJsonBytes);
        const QJsonObject stamps = QJsonDocument::fromJson(bytes ? QByteArray::fromStdString(*bytes) : "").object();
        for (auto each = stamps.begin(); each != stamps.end(); ++each) {
            if (m_tree.locate(each.key()) == each.key() && stampOf(m_tree.absolutePath(each.key())) == each->toString())
                files.insert(each.key());
        }
    }
    return files;
}

void Staging::discard() const
{
    QDir(m_tree.absolutePath(m_name)).removeRecursively();
}

void Staging::discardAll() const
{
    for (const QString& folder : allFolders())
        QDir(m_tree.absolutePath(folder)).removeRecursively();
}

QStringList Staging::allFolders() const
{
    return QDir(m_tree.absolutePath({}))
        .entryList({stagingPrefix + u'*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks);
}

QString unstagedPath(const QString& path)
{
    return path.startsWith(stagingPrefix) && path.contains(u'/') ? path.section(u'/', 1) : path;
}

} // namespace footlight::storage
