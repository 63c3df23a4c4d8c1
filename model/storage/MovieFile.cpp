#include "model/storage/MovieFile.h"

#include "model/base/Translation.h"
#include "model/format/Limits.h"
#include "model/format/MovieJson.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/FolderSave.h"
#include "model/storage/LongVideos.h"
#include "model/storage/MovieParts.h"
#include "model/storage/Staging.h"
#include "model/storage/Zip.h"

#include <QDir>
#include <QSet>

namespace footlight::storage {

namespace {

constexpr QLatin1String zipExtension(".footlight");

/// None for any file that is to be read whole.
std::optional<Result<movie::File>> longVideoIn(const Tree& tree, const QString& path)
{
    const auto* folder = dynamic_cast<const FolderTree*>(&tree);
    if (!folder || !path.endsWith(u".ivf", Qt::CaseInsensitive) || !folder->checkInside(path))
        return std::nullopt;
    const QFileInfo info(folder->absolutePath(path));
    if (info.size() <= maxHeldVideoBytes)
        return std::nullopt;
    const auto opened = OpenFile::open(info.canonicalFilePath());
    return opened ? Result(movie::File{.path = path.toStdString(), .large = *opened}) : opened.error();
}

Result<movie::Movie> loadTree(Tree& tree, const QString& location, const QString& jsonName,
                              std::vector<Diagnostic>* warnings)
{
    const std::optional<QString> found = tree.locate(jsonName);
    if (!found)
        return Error{translated("the folder holds no movie.json, so it is not a Footlight movie")};
    const Result<std::string> json = tree.read(*found, format::maxJsonBytes);
    if (!json)
        return Error{"movie.json: " + json.error().message};

    std::map<std::pair<QString, format::FileRole>, movie::File> loaded;
    std::int64_t total = 0;
    const auto loadFile = [&](const std::string& named, format::FileRole role) -> Result<movie::File> {
        const QString written = QString::fromStdString(named);
        const std::optional<QString> path = tree.locate(written);
        movie::File& file = loaded[{path.value_or(written), role}];
        if (!file.path.empty())
            return file;
        const bool isMedia = role == format::FileRole::Media;
        if (!path) {
            const std::string wish = unstagedPath(written).toStdString();
            return file = isMedia ? videoBeside(location, wish) : movie::File{.path = wish};
        }
        if (const auto video = isMedia ? longVideoIn(tree, *path) : std::nullopt)
            return *video ? file = **video : *video;
        Result<std::string> bytes
            = tree.read(*path, role == format::FileRole::Script ? format::maxScriptBytes : format::maxFileBytes);
        // Its bytes stay out of the movie, or the next save would give them a good checksum.
        if (!bytes && isMedia && tree.isDamaged(*path)) {
            file.path = path->toStdString();
            if (warnings)
                warnings->push_back(
                    {Severity::Warning, translated("%1, so it counts as missing", bytes.error().message), file.path});
            return file;
        }
        if (!bytes)
            return bytes.error();
        total += std::ssize(*bytes);
        if (total > format::maxMovieBytes)
            return Error{
                translated("with the movie's other files, %1", format::tooLarge(format::maxMovieBytes).message)};
        file = movie::File::of(unstagedPath(*path).toStdString(),
                               role == format::FileRole::Script ? scriptText(*bytes) : *std::move(bytes));
        return file;
    };
    return format::readMovieJson(*json, loadFile, warnings);
}

/// Refuses to write what could not be read again.
Result<void> checkFileSizes(const movie::Movie& movie, const FilePaths& paths)
{
    std::map<QString, std::int64_t> sizes;
    for (const auto& [file, path] : paths)
        sizes[path] = std::ssize(file->contents());
    std::int64_t total = format::maxJsonBytes;
    for (const auto& [path, size] : sizes) {
        if (size > format::maxFileBytes)
            return Error{path.toStdString() + ": " + format::tooLarge(format::maxFileBytes).message};
        total += size;
    }
    for (const movie::Member* member : movie.members()) {
        if (member->script && std::ssize(member->script->contents()) > format::maxScriptBytes)
            return Error{translated("the script of “%1”: %2", member->displayName(),
                                    format::tooLarge(format::maxScriptBytes).message)};
    }
    return total > format::maxMovieBytes ? format::tooLarge(format::maxMovieBytes) : Result<void>();
}

/// What a save must carry over from the ZIP file that it replaces.
struct ZipSurroundings {
    QString topFolder;
    std::map<QString, std::string> files;
};

Result<ZipSurroundings> surroundingsInZip(const QString& path, const movie::Movie& successor)
{
    if (const QFileInfo old(path); !old.isFile() || old.size() == 0)
        return ZipSurroundings();
    const auto opened = openZip(path);
    Result<QSet<QString>> owned = opened ? filesOfMovie(**opened, movieJsonName) : opened.error();
    if (!owned)
        return Error{
            translated("the file that is there cannot be read, and so is left alone (%1)", owned.error().message)};
    ZippedTree& tree = **opened;
    // The movie has no bytes to put in the place of a file that it counts as missing.
    for (const auto& [file, place] : assignPaths(successor)) {
        if (file->isMissing())
            owned->remove(tree.locate(place).value_or(place));
    }
    auto files = tree.readAllBut(*owned);
    if (!files)
        return Error{
            translated("a file in it would be lost (%1). Save the movie under another name", files.error().message)};
    return ZipSurroundings{tree.topFolder(), *std::move(files)};
}

Result<void> saveZip(const movie::Movie& movie, const QString& path, const Advance& advance)
{
    const Result<ZipSurroundings> others = surroundingsInZip(path, movie);
    if (!others)
        return others.error();
    const QString& top = others->topFolder;
    std::map<QString, std::string_view> files(others->files.begin(), others->files.end());
    QSet<QString> taken;
    for (const auto& [name, bytes] : files)
        taken.insert(foldedPath(name));
    const FilePaths paths = assignPaths(movie, [&](const QString& place, const movie::File&) {
        return taken.contains(foldedPath(top + place)) ? std::nullopt : std::optional(place);
    });
    const Result<std::string> json = movieJsonFor(movie, paths);
    if (!json)
        return json.error();
    files[top + movieJsonName] = *json;
    for (const auto& [file, place] : paths) {
        if (file->bytes)
            files[top + place] = *file->bytes;
    }
    const Result<void> kept = keepVideosBeside(path, movie, advance);
    return kept ? writeZip(path, files) : kept;
}

} // namespace

Result<movie::Movie> loadMovie(const QString& path, std::vector<Diagnostic>* warnings)
{
    const QFileInfo info(path);
    if (!info.isDir() && !info.isFile())
        return Error{info.exists() ? translated("it is not an ordinary file")
                                   : translated("there is no such file or folder")};
    if (info.isDir() || path.endsWith(u".json", Qt::CaseInsensitive)) {
        const QString folder = info.isDir() ? path : info.absolutePath();
        FolderTree tree(folder);
        return loadTree(tree, folder, info.isDir() ? movieJsonName : info.fileName(), warnings);
    }
    const auto tree = openZip(path);
    return tree ? loadTree(**tree, path, movieJsonName, warnings) : tree.error();
}

Result<void> saveMovie(const movie::Movie& movie, const QString& path)
{
    return saveMovieWithProgress(movie, path, {});
}

Result<void> saveMovieWithProgress(const movie::Movie& movie, const QString& path, const Advance& advance)
{
    if (path.isEmpty())
        return Error{translated("the movie needs a file name")};
    if (Result<void> sized = checkFileSizes(movie, assignPaths(movie)); !sized)
        return sized;
    const QString location = movieLocation(path);
    const bool isZip = path.endsWith(zipExtension, Qt::CaseInsensitive) && !QFileInfo(location).isDir();
    return isZip ? saveZip(movie, location, advance) : saveFolder(movie, location, advance);
}

QString movieLocation(const QString& path)
{
    const QFileInfo info(path);
    const bool namesJson = foldedPath(info.fileName()) == movieJsonName && !info.isDir();
    return QDir::cleanPath(namesJson ? info.absolutePath() : info.absoluteFilePath());
}

QString movieName(const QString& path)
{
    const QString name = QFileInfo(movieLocation(path)).fileName();
    return name.endsWith(zipExtension, Qt::CaseInsensitive) ? name.chopped(zipExtension.size()) : name;
}

Result<movie::Movie> loadSiblingMovie(const QString& path, const std::string& name)
{
    // Only names that the folder lists are tried, so no name can lead anywhere else.
    const QDir folder = QFileInfo(movieLocation(path)).dir();
    const QDir::Filters plain = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& entry : folder.entryInfoList(plain, QDir::Name)) {
        const bool isCandidate = entry.isDir() || entry.fileName().endsWith(zipExtension, Qt::CaseInsensitive);
        if (isCandidate && foldedPath(movieName(entry.filePath())) == foldedPath(QString::fromStdString(name))
            && (!entry.isDir() || FolderTree(entry.filePath()).locate(movieJsonName)))
            return loadMovie(entry.filePath());
    }
    return Error{translated("there is no movie named “%1” beside this one", name)};
}

} // namespace footlight::storage
