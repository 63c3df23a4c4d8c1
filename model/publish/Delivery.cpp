#include "model/publish/Delivery.h"

#include "model/format/Limits.h"
#include "model/publish/Companions.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"
#include "model/storage/PublishedFolder.h"
#include "model/storage/Tree.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>

namespace footlight::publish {

using namespace storage::published;

namespace {

constexpr QLatin1String publishedListName("published.json");

QString hashOfFile(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? QString::fromLatin1(hash.result().toHex())
               : QString();
}

QStringList placesIn(const QDir& folder)
{
    QStringList places;
    for (QDirIterator each(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
        places.append(folder.relativeFilePath(each.next()));
    return places;
}

bool isMoviePlace(const QString& place)
{
    return place.startsWith(moviesFolder + u'/');
}

/// Folders were once published without a list. Their libraries and notices can be told by name.
bool isUnlistedRuntimeFile(const QString& place)
{
    const QFileInfo file(place);
    if (place.startsWith(inRuntime({})))
        return file.fileName().startsWith(u"lib") && file.fileName().contains(u".so");
    return place.startsWith(inLicenses("common-licenses/"))
           || (file.path() == licensesFolder
               && QFile::exists("/usr/share/doc/" + file.completeBaseName() + "/copyright"));
}

} // namespace

Delivery::Delivery(const QDir& folder, const QStringList& earlierFiles)
    : m_folder(folder)
{
    if (earlierFiles.isEmpty())
        return;
    const Result<std::string> list
        = storage::readFile(folder.filePath(inRuntime(publishedListName)), format::maxJsonBytes);
    const QJsonObject hashes = QJsonDocument::fromJson(list ? QByteArray::fromStdString(*list) : "").object();
    const storage::FolderTree tree(folder.path());
    for (auto each = hashes.begin(); each != hashes.end(); ++each) {
        if (storage::pathInTree(each.key()) == each.key() && tree.checkInside(each.key()))
            m_published[each.key()] = each->toString();
    }
    m_published[inRuntime(publishedListName)] = {};
    if (!hashes.isEmpty())
        return;
    const QStringList known = earlierFiles
                              + QStringList{inRuntime("footlight-player"), inRuntime("player.json"),
                                            inRuntime("qt.conf"), inRuntime(iconName), inLicenses("README.txt")};
    for (const QString& place : placesIn(folder)) {
        if (known.contains(place) || isUnlistedRuntimeFile(place))
            m_published[place] = {};
    }
}

bool Delivery::isPublished(const QString& place) const
{
    const auto found = m_published.find(place);
    return found != m_published.end() && (found->isEmpty() || *found == hashOfFile(m_folder.filePath(place)));
}

QStringList Delivery::addedMovies() const
{
    QStringList paths;
    const QDir movies(m_folder.filePath(moviesFolder));
    for (const QFileInfo& entry : movies.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (looksLikeFootlightMovie(entry) && !isPublished(m_folder.relativeFilePath(entry.filePath())))
            paths.append(entry.filePath());
    }
    return paths;
}

QStringList Delivery::obstaclesTo(const QString& place, const QDir& assembled) const
{
    QStringList obstacles;
    const QString path = m_folder.filePath(place);
    if (QFile::exists(path) && !isPublished(place) && hashOfFile(path) != hashOfFile(assembled.filePath(place)))
        obstacles.append(place);
    if (!isMoviePlace(place))
        return obstacles;
    for (const QString& name :
         QDir(m_folder.filePath(moviesFolder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        const QString other = moviesFolder + u'/' + name;
        if (other != place
            && storage::foldedPath(storage::movieName(other)) == storage::foldedPath(storage::movieName(place))
            && !isPublished(other))
            obstacles.append(other);
    }
    return obstacles;
}

Result<QMap<QString, QString>> Delivery::deliver(const QDir& assembled, const storage::InputFiles& inputs) const
{
    QStringList places = placesIn(assembled);
    QVariantMap hashes;
    for (const QString& place : std::as_const(places))
        hashes[place] = isMoviePlace(place) ? hashOfFile(assembled.filePath(place)) : QString("");
    const QString list = inRuntime(publishedListName);
    if (const Result<void> listed
        = storage::writeFile(assembled.filePath(list), QJsonDocument::fromVariant(hashes).toJson().toStdString());
        !listed)
        return listed.error();
    // The settings come first and the list last, so that a delivery that is cut short can be made again.
    std::ranges::partition(places, [](const QString& place) { return place == inRuntime("player.json"); });
    places.append(list);
    QStringList stale = m_published.keys();
    stale.removeIf([&](const QString& place) { return places.contains(place) || !isPublished(place); });
    for (const QString& place : places + stale) {
        if (const Result<void> free = inputs.checkOutput(m_folder.filePath(place)); !free)
            return free.error();
    }

    for (const QString& place : std::as_const(stale))
        storage::removeFileUnder(m_folder.path(), place);
    QMap<QString, QString> renamed;
    for (const QString& place : std::as_const(places)) {
        Result<void> outcome = storage::makeFolder(QFileInfo(m_folder.filePath(place)).path());
        for (const QString& obstacle : obstaclesTo(place, assembled)) {
            QString& aside = renamed[obstacle] = obstacle + ".kept";
            for (int number = 2; m_folder.exists(aside); ++number)
                aside = obstacle + ".kept-" + QString::number(number);
            outcome = outcome ? storage::moveFile(m_folder.filePath(obstacle), m_folder.filePath(aside)) : outcome;
        }
        outcome = outcome ? storage::moveFile(assembled.filePath(place), m_folder.filePath(place)) : outcome;
        if (!outcome)
            return Error{place.toStdString() + ": " + outcome.error().message};
    }
    return renamed;
}

} // namespace footlight::publish
