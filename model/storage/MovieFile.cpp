#include "model/storage/MovieFile.h"

#include "model/storage/Disk.h"
#include "model/storage/FolderSave.h"
#include "model/storage/Limits.h"
#include "model/storage/MovieJson.h"
#include "model/storage/Zip.h"

#include <QDir>
#include <QSet>

namespace footlight::storage {

namespace {

constexpr QLatin1String zipExtension(".footlight");

Result<movie::Movie> loadTree(Tree& tree, const QString& jsonName)
{
    const std::optional<QString> found = tree.locate(jsonName);
    if (!found)
        return Error{"the folder holds no movie.json, so it is not a Footlight movie"};
    const Result<std::string> json = tree.read(*found, maxJsonBytes);
    if (!json)
        return Error{"movie.json: " + json.error().message};

    std::map<std::pair<QString, FileRole>, movie::File> loaded;
    std::int64_t total = 0;
    return readMovieJson(*json, [&](const QString& written, FileRole role) -> Result<movie::File> {
        const std::optional<QString> path = tree.locate(written);
        if (!path)
            return movie::File{.path = unstagedPath(written).toStdString()};
        movie::File& file = loaded[{*path, role}];
        if (file.bytes)
            return file;
        Result<std::string> bytes
            = role == FileRole::Script ? tree.read(*path, maxScriptBytes) : tree.salvage(*path, maxFileBytes);
        if (!bytes)
            return bytes.error();
        total += std::ssize(*bytes);
        if (total > maxMovieBytes)
            return Error{"with the movie's other files, " + tooLarge(maxMovieBytes).message};
        file = movie::File::of(unstagedPath(*path).toStdString(),
                               role == FileRole::Script ? scriptText(*bytes) : *std::move(bytes));
        return file;
    });
}

Result<void> checkZipSignature(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file);
    const QByteArray start = file.read(4);
    if (start.isEmpty())
        return Error{"the file is empty"};
    if (!start.startsWith("PK"))
        return Error{"it is not a Footlight movie, which is a .footlight ZIP file or a folder with a movie.json, "
                     "nor a Director movie or cast"};
    return {};
}

/// Refuses to write what could not be read again.
Result<void> checkFileSizes(const movie::Movie& movie, const FilePaths& paths)
{
    std::map<QString, std::int64_t> sizes;
    for (const auto& [file, path] : paths)
        sizes[path] = std::ssize(file->contents());
    std::int64_t total = maxJsonBytes;
    for (const auto& [path, size] : sizes) {
        if (size > maxFileBytes)
            return Error{path.toStdString() + ": " + tooLarge(maxFileBytes).message};
        total += size;
    }
    for (const movie::Member* member : movie.members()) {
        if (member->script && std::ssize(member->script->contents()) > maxScriptBytes)
            return Error{"the script of “" + member->displayName() + "”: " + tooLarge(maxScriptBytes).message};
    }
    return total > maxMovieBytes ? tooLarge(maxMovieBytes) : Result<void>();
}

/// The files, by path, that the ZIP file at `path` holds beside its movie. None when no readable movie is there.
Result<std::map<QString, std::string>> otherFilesInZip(const QString& path)
{
    std::map<QString, std::string> others;
    const auto opened = QFileInfo(path).isFile() ? openZip(path) : Error{};
    if (!opened)
        return others;
    ListedTree& tree = **opened;
    const QString jsonName = tree.locate(movieJsonName).value_or(movieJsonName);
    QSet<QString> owned{jsonName};
    const auto note = [&](const QString& named, FileRole) -> Result<movie::File> {
        owned.insert(tree.locate(named).value_or(named));
        return movie::File();
    };
    const Result<std::string> json = tree.read(jsonName, maxJsonBytes);
    if (!json || !readMovieJson(*json, note))
        return others;
    for (const QString& name : tree.paths()) {
        if (owned.contains(name))
            continue;
        Result<std::string> bytes = tree.read(name, maxFileBytes);
        if (!bytes)
            return Error{"it holds " + name.toStdString() + ", which would be lost: " + bytes.error().message};
        others[name] = *std::move(bytes);
    }
    return others;
}

Result<void> saveZip(const movie::Movie& movie, const QString& path)
{
    const auto others = otherFilesInZip(path);
    if (!others)
        return others.error();
    std::map<QString, std::string_view> files(others->begin(), others->end());
    QSet<QString> taken;
    for (const auto& [name, bytes] : files)
        taken.insert(foldedPath(name));
    const FilePaths paths = assignPaths(movie, [&](const QString& place, const movie::File&) {
        return taken.contains(foldedPath(place)) ? std::nullopt : std::optional(place);
    });
    const Result<std::string> json = writeMovieJson(movie, paths);
    if (!json)
        return json.error();
    files[movieJsonName] = *json;
    for (const auto& [file, place] : paths) {
        if (file->bytes)
            files[place] = *file->bytes;
    }
    return writeZip(path, files);
}

} // namespace

Result<movie::Movie> loadMovie(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isDir() && !info.isFile())
        return Error{info.exists() ? "it is not an ordinary file" : "there is no such file or folder"};
    if (info.isDir() || path.endsWith(u".json", Qt::CaseInsensitive)) {
        FolderTree tree(info.isDir() ? path : info.absolutePath());
        return loadTree(tree, info.isDir() ? movieJsonName : info.fileName());
    }
    if (const Result<void> signature = checkZipSignature(path); !signature)
        return signature.error();
    const auto tree = openZip(path);
    return tree ? loadTree(**tree, movieJsonName) : tree.error();
}

Result<void> saveMovie(const movie::Movie& movie, const QString& path)
{
    if (path.isEmpty())
        return Error{"the movie needs a file name"};
    if (Result<void> sized = checkFileSizes(movie, assignPaths(movie)); !sized)
        return sized;
    const QString location = movieLocation(path);
    const bool isZip = path.endsWith(zipExtension, Qt::CaseInsensitive) && !QFileInfo(location).isDir();
    return isZip ? saveZip(movie, location) : saveFolder(movie, location);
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
    return Error{"there is no movie named “" + name + "” beside this one"};
}

} // namespace footlight::storage
