#include "model/storage/FolderSave.h"

#include "model/storage/Disk.h"
#include "model/storage/Limits.h"
#include "model/storage/MovieJson.h"
#include "model/storage/Tree.h"

#include <QDir>
#include <QSet>
#include <QUuid>

namespace footlight::storage {

namespace {

constexpr QLatin1String stagingPrefix(".footlight-saving-");

class FolderSave {
public:
    FolderSave(const movie::Movie& movie, const QString& folder)
        : m_movie(movie)
        , m_tree(folder)
        , m_jsonName(m_tree.locate(movieJsonName).value_or(movieJsonName))
    {
    }

    Result<void> run()
    {
        if (const Result<void> learned = learnOwnedFiles(); !learned) {
            return Error{"the folder holds a movie.json that cannot be read, and so is left alone ("
                         + learned.error().message + ")"};
        }
        const FilePaths paths = assignPaths(
            m_movie, [this](const QString& path, const movie::File& file) { return approve(path, file); });
        if (const Result<void> staged = stage(paths); !staged) {
            for (const QString& path : m_written)
                remove(path);
            return staged;
        }
        if (!m_replaced.empty()) {
            for (const auto& [path, bytes] : m_replaced) {
                if (Result<void> written = write(path, bytes); !written)
                    return written;
            }
            if (Result<void> switched = writeJson(paths); !switched)
                return switched;
        }
        tidy(paths);
        return {};
    }

private:
    Result<void> learnOwnedFiles()
    {
        if (!m_tree.locate(m_jsonName))
            return {};
        Result<std::string> bytes = m_tree.read(m_jsonName, maxJsonBytes);
        if (!bytes)
            return bytes.error();
        m_json = *std::move(bytes);
        const Result<movie::Movie> old = readMovieJson(m_json, [this](const QString& path, FileRole) {
            const std::optional<QString> found = m_tree.locate(unstagedPath(path));
            if (found && *found != m_jsonName && isPortablePath(*found) && m_tree.checkInside(*found))
                m_owned.insert(*found);
            return Result<movie::File>(movie::File());
        });
        return old ? Result<void>() : old.error();
    }

    std::optional<QString> approve(const QString& path, const movie::File& file)
    {
        std::optional<QString> found = m_tree.locate(path);
        if (!found) {
            m_added[path] = file.contents();
            return path;
        }
        const Result<std::string> present = m_tree.read(*found, maxFileBytes);
        // A script that has not changed keeps the encoding and line ends that its author gave it.
        if (present
            && (*present == file.contents() || (found->endsWith(u".ls") && scriptText(*present) == file.contents())))
            return found;
        if (!m_owned.contains(*found))
            return std::nullopt;
        m_replaced[*found] = file.contents();
        return found;
    }

    /// Makes the new movie whole beside the old one, and switches to it.
    Result<void> stage(FilePaths paths)
    {
        const QString staging = stagingPrefix + QUuid::createUuid().toString(QUuid::Id128) + u'/';
        std::map<QString, std::string_view> files = m_added;
        for (auto& [file, path] : paths) {
            if (m_replaced.contains(path)) {
                path.prepend(staging);
                files[path] = file->contents();
            }
        }
        for (const auto& [path, bytes] : files) {
            if (Result<void> written = write(path, bytes); !written)
                return written;
            m_written.append(path);
        }
        return writeJson(paths);
    }

    Result<void> write(const QString& path, std::string_view bytes) const
    {
        Result<void> outcome = m_tree.checkInside(path);
        if (outcome) {
            // A folder that cannot be made shows in the error from writing.
            QDir().mkpath(QFileInfo(m_tree.absolutePath(path)).path());
            outcome = writeFile(m_tree.absolutePath(path), bytes);
        }
        return outcome ? outcome : Error{unstagedPath(path).toStdString() + ": " + outcome.error().message};
    }

    Result<void> writeJson(const FilePaths& paths)
    {
        const Result<std::string> text = writeMovieJson(m_movie, paths);
        if (!text)
            return text.error();
        return std::exchange(m_json, *text) == *text ? Result<void>() : write(m_jsonName, *text);
    }

    /// Removes a file, and the folders that this empties.
    void remove(const QString& path) const
    {
        QFile::remove(m_tree.absolutePath(path));
        QString folder = path.section(u'/', 0, -2);
        while (!folder.isEmpty() && QDir().rmdir(m_tree.absolutePath(folder)))
            folder = folder.section(u'/', 0, -2);
    }

    void tidy(const FilePaths& paths)
    {
        for (const auto& [file, path] : paths)
            m_owned.remove(m_tree.locate(path).value_or(path));
        for (const QString& path : std::as_const(m_owned))
            remove(path);
        const QDir root(m_tree.absolutePath({}));
        for (const QString& name : root.entryList({stagingPrefix + u'*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks))
            QDir(root.filePath(name)).removeRecursively();
    }

    const movie::Movie& m_movie;
    FolderTree m_tree;
    QString m_jsonName;
    std::string m_json; ///< As it is on disk.
    QSet<QString> m_owned; ///< The files that the old movie.json names.
    std::map<QString, std::string_view> m_added;
    std::map<QString, std::string_view> m_replaced;
    QStringList m_written; ///< While staging, and so to be removed if that fails.
};

} // namespace

Result<void> saveFolder(const movie::Movie& movie, const QString& folder)
{
    if (QFileInfo(folder).isFile())
        return Error{"it is a file, not a folder; a movie in one file needs a name that ends in .footlight"};
    if (!QDir().mkpath(folder))
        return Error{"the folder cannot be made"};
    return FolderSave(movie, folder).run();
}

QString unstagedPath(const QString& path)
{
    return path.startsWith(stagingPrefix) && path.contains(u'/') ? path.section(u'/', 1) : path;
}

} // namespace footlight::storage
