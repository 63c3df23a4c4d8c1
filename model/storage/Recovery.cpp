#include "model/storage/Recovery.h"

#include "model/storage/Disk.h"
#include "model/storage/LongVideos.h"
#include "model/storage/MovieFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace footlight::storage {

namespace {

/// A lock is stale only when its program has gone, however old it is.
void takeLock(QLockFile& lock)
{
    QDir().mkpath(QFileInfo(lock.fileName()).path());
    lock.setStaleLockTime(0);
    // One whose program was killed before it had signed it names nobody. A living holder's cannot be removed.
    if (!lock.tryLock() && !lock.getLockInfo(nullptr, nullptr, nullptr) && lock.removeStaleLockFile())
        lock.tryLock();
}

/// The same for every path that leads to the movie, even before it exists.
QString lockName(const QString& location)
{
    const QFileInfo file(location);
    const QString real = file.exists() ? file.canonicalFilePath() : file.dir().canonicalPath() + u'/' + file.fileName();
    return QString::fromLatin1(QCryptographicHash::hash(real.toUtf8(), QCryptographicHash::Sha256).toHex().left(32));
}

QJsonObject recoveryNoteIn(const QString& folder)
{
    const Result<std::string> bytes = readFile(folder + "/about.json", 1 << 20);
    return QJsonDocument::fromJson(bytes ? QByteArray::fromStdString(*bytes) : "").object();
}

/// The movie with each video's file replaced by what `change` makes of it.
movie::Movie withVideoFiles(const movie::Movie& movie, const std::function<movie::File(const movie::File&)>& change)
{
    movie::Movie result = movie;
    for (const movie::Member* member : movie.members()) {
        if (const auto* video = member->as<movie::Video>(); video && !video->file.bytes) {
            movie::Member changed = *member;
            changed.as<movie::Video>()->file = change(video->file);
            result = *result.withMember(std::move(changed));
        }
    }
    return result;
}

} // namespace

std::vector<RecoveryNote> abandonedCopies(const QString& root)
{
    std::vector<RecoveryNote> copies;
    // Taking a lock and letting it go clears one that has outlived its copy.
    for (const QFileInfo& file : QDir(root).entryInfoList({"*.lock", "*.rmlock"}, QDir::Files)) {
        QLockFile lock(file.filePath());
        takeLock(lock);
    }
    for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const RecoveryCopy copy(folder.filePath());
        if (!copy.isHeld())
            continue;
        if (!QFileInfo::exists(folder.filePath() + "/movie/movie.json")) {
            // Its first write never finished, so nothing in it can be opened.
            copy.discard();
            continue;
        }
        const QFileInfo notePath(folder.filePath() + "/about.json");
        const QJsonObject note = recoveryNoteIn(folder.filePath());
        copies.push_back({folder.filePath(), note["name"].toString(), note["home"].toString(),
                          (notePath.exists() ? notePath : folder).lastModified()});
    }
    std::ranges::sort(copies, [](const RecoveryNote& one, const RecoveryNote& other) { return one.time > other.time; });
    return copies;
}

RecoveryCopy::RecoveryCopy(const QString& folder)
    : m_folder(folder)
    , m_lock(folder + ".lock")
{
    takeLock(m_lock);
}

Result<movie::Movie> RecoveryCopy::read() const
{
    Result<movie::Movie> movie = loadMovie(m_folder + "/movie");
    if (!movie)
        return movie;
    const QJsonObject places = recoveryNoteIn(m_folder)["videos"].toObject();
    return withVideoFiles(*movie, [&](const movie::File& file) {
        return file.isMissing() ? videoAt(places[QString::fromStdString(file.path)].toString(), file.path) : file;
    });
}

Result<void> RecoveryCopy::write(const movie::Movie& movie, const QString& name, const QString& home) const
{
    QDir().mkpath(m_folder);
    // A long video that is safe on another disk is not worth copying after every save.
    QJsonObject places;
    const movie::Movie near = withVideoFiles(movie, [&](const movie::File& file) {
        if (!openFileOf(file) || !openFileOf(file)->isKeptFarFrom(m_folder))
            return file;
        places[QString::fromStdString(file.path)] = openFileOf(file)->place();
        return movie::File{.path = file.path};
    });
    const QJsonObject note{{"name", name}, {"home", home}, {"videos", places}};
    const Result<void> noted = writeFile(m_folder + "/about.json", QJsonDocument(note).toJson().toStdString());
    return noted ? saveMovie(near, m_folder + "/movie") : noted;
}

void RecoveryCopy::discard() const
{
    // This goes first, so that no part of a copy is ever offered.
    QFile::remove(m_folder + "/movie/movie.json");
    QDir(m_folder).removeRecursively();
}

MovieLock::MovieLock(const QString& root, const QString& location)
    : m_lock(root + u'/' + lockName(location) + ".lock")
{
    takeLock(m_lock);
}

} // namespace footlight::storage
