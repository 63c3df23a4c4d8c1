#include "model/storage/LongVideos.h"

#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace footlight::storage {

namespace {

QString lastPartOf(const std::string& path)
{
    return QString::fromStdString(path).section(u'/', -1);
}

/// Empty for a name that holds none.
QString digestInName(const QString& name)
{
    static const QRegularExpression ending(QStringLiteral(R"(-([0-9a-f]{%1})\.ivf\z)").arg(OpenFile::digestLength));
    return portableName(name) == name ? ending.match(name).captured(1) : QString();
}

QString nameWithDigest(const QString& stem, const OpenFile& file)
{
    constexpr int longestStem = 40;
    const QString start = QString::fromStdU32String(stem.toStdU32String().substr(0, longestStem));
    return portableName(start) + u'-' + file.digest() + QLatin1String(".ivf");
}

QFileInfo videoFolderBeside(const QString& location)
{
    const QFileInfo movie(location);
    return QFileInfo(QFileInfo(movie.exists() ? movie.canonicalFilePath() : location).dir(), videoFolderName);
}

} // namespace

const OpenFile* openFileOf(const movie::File& file)
{
    return dynamic_cast<const OpenFile*>(file.large.get());
}

bool hasLongVideos(const movie::Movie& movie)
{
    return std::ranges::any_of(movie.members(), [](const movie::Member* member) {
        return member->mediaFile() && openFileOf(*member->mediaFile());
    });
}

QString longVideoName(const movie::File& file)
{
    const QString name = lastPartOf(file.path);
    return digestInName(name).isEmpty() ? nameWithDigest(QFileInfo(name).completeBaseName(), *openFileOf(file)) : name;
}

Result<QString> newVideoPath()
{
    // The usual temporary folder may be in memory.
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/footlight/videos");
    if (const Result<void> made = makeFolder(folder.path()); !made)
        return Error{folder.path().toStdString() + ": " + made.error().message};
    // What crashes have left. An editor that still wants one of these holds it open.
    for (const QFileInfo& old : folder.entryInfoList({"*.ivf"}, QDir::Files)) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > 2)
            QFile::remove(old.filePath());
    }
    return folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".ivf");
}

Result<movie::File> takeNewVideo(const QString& path, const QString& name)
{
    const auto opened = OpenFile::open(path, OpenFile::Life::Temporary);
    if (!opened)
        return opened.error();
    const OpenFile& file = **opened;
    if (file.size() <= maxHeldVideoBytes)
        return movie::File::of("media/" + name.toStdString() + ".ivf", file.read(0, file.size()));
    return movie::File{.path = "media/" + nameWithDigest(name, file).toStdString(), .large = *opened};
}

movie::File videoBeside(const QString& location, const std::string& path)
{
    const QString name = lastPartOf(path);
    const QFileInfo folder = videoFolderBeside(location);
    if (digestInName(name).isEmpty() || folder.isSymLink())
        return {.path = path};
    const auto opened = OpenFile::open(folder.filePath() + u'/' + name);
    return {.path = path, .large = opened ? *opened : nullptr};
}

movie::File videoAt(const QString& place, const std::string& path)
{
    const auto opened = OpenFile::open(place);
    return {.path = path, .large = opened && (*opened)->read(0, 4) == "DKIF" ? *opened : nullptr};
}

Result<void> keepVideoAt(const QString& path, const movie::File& file, const Advance& advance)
{
    const QFileInfo there(path);
    const OpenFile& own = *openFileOf(file);
    // Of two that differ, one is damaged, and it must not replace the other.
    if (there.isFile() && !there.isSymLink()
        && (there.size() == own.size() || own.digest() != digestInName(there.fileName())))
        return {};
    Result<void> kept
        = there.isSymLink() ? Error{translated("a symbolic link is in its place")} : makeFolder(there.path());
    if (kept)
        kept = own.duplicate(path, advance);
    if (kept)
        return kept;
    return Error{translated("the video “%1”: %2", there.fileName().toStdString(), kept.error().message),
                 kept.error().kind};
}

Result<void> keepVideosBeside(const QString& location, const movie::Movie& movie, const Advance& advance)
{
    const QFileInfo folder = videoFolderBeside(location);
    for (const movie::Member* member : movie.members()) {
        const movie::File* file = member->mediaFile();
        if (!file || !openFileOf(*file))
            continue;
        if (folder.isSymLink())
            return Error{translated("“%1” is a symbolic link, and videos are kept only in a real folder",
                                    videoFolderName.latin1())};
        if (Result<void> kept = keepVideoAt(folder.filePath() + u'/' + longVideoName(*file), *file, advance); !kept)
            return kept;
    }
    return {};
}

} // namespace footlight::storage
