#include "model/storage/FolderSave.h"

#include "model/base/Translation.h"
#include "model/format/Limits.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/LongVideos.h"
#include "model/storage/MovieParts.h"
#include "model/storage/Staging.h"

#include <QDir>

namespace footlight::storage {

namespace {

class FolderSave {
public:
    FolderSave(const movie::Movie& movie, const QString& folder)
        : m_movie(movie)
        , m_tree(folder)
        , m_jsonName(m_tree.locate(movieJsonName).value_or(movieJsonName))
    {
    }

    Result<void> run(const Advance& advance)
    {
        if (const Result<void> learned = learnOwnedFiles(); !learned) {
            return Error{translated("the folder holds a movie.json that cannot be read, and so is left alone (%1)",
                                    learned.error().message)};
        }
        const FilePaths paths = assignPaths(
            m_movie, [this](const QString& path, const movie::File& file) { return approve(path, file); });
        // From here on, the owned files are those that are to go.
        for (const auto& [file, path] : paths)
            m_owned.remove(m_tree.locate(path).value_or(path));
        Result<void> staged = keepLongVideos(paths, advance);
        if (staged)
            staged = stage(paths);
        if (!staged) {
            for (const QString& path : m_delivered)
                remove(path);
            m_staging.discard();
            return staged;
        }
        if (!m_replaced.empty()) {
            for (const auto& [path, bytes] : m_replaced) {
                if (Result<void> written = m_staging.replace(path, bytes); !written)
                    return written;
            }
            if (Result<void> switched = writeJson(paths); !switched)
                return switched;
        }
        for (const QString& path : std::as_const(m_owned))
            remove(path);
        m_staging.discardAll();
        return {};
    }

private:
    Result<void> learnOwnedFiles()
    {
        QSet<QString> files = m_staging.strandedFiles();
        if (m_tree.locate(m_jsonName)) {
            const Result<QSet<QString>> named = filesOfMovie(m_tree, m_jsonName);
            if (!named)
                return named.error();
            files += *named;
        }
        for (const QString& path : std::as_const(files)) {
            if (path != m_jsonName && isPortablePath(path) && m_tree.checkInside(path))
                m_owned.insert(path);
        }
        return {};
    }

    std::optional<QString> approve(const QString& path, const movie::File& file)
    {
        std::optional<QString> found = m_tree.locate(path);
        if (!found) {
            m_added[path] = file.contents();
            return path;
        }
        const Result<std::string> present = m_tree.read(*found, format::maxFileBytes);
        // A script that has not changed keeps the encoding and line ends that its author gave it.
        if (present
            && (*present == file.contents() || (found->endsWith(u".ls") && scriptText(*present) == file.contents())))
            return found;
        if (!m_owned.contains(*found))
            return std::nullopt;
        m_replaced[*found] = file.contents();
        return found;
    }

    /// A name stands for one content, so these need no staging.
    Result<void> keepLongVideos(const FilePaths& paths, const Advance& advance)
    {
        for (const auto& [file, path] : paths) {
            if (!openFileOf(*file))
                continue;
            const std::optional<QString> found = m_tree.locate(path);
            Result<void> kept = m_tree.checkInside(found.value_or(path));
            if (kept)
                kept = keepVideoAt(m_tree.absolutePath(found.value_or(path)), *file, advance);
            if (!kept)
                return kept;
            if (!found)
                m_delivered.append(path);
        }
        return {};
    }

    /// Makes the new movie whole beside the old one, and switches to it.
    Result<void> stage(FilePaths paths)
    {
        std::map<QString, std::string_view> files = m_added;
        files.insert(m_replaced.begin(), m_replaced.end());
        for (const auto& [path, bytes] : files) {
            if (Result<void> written = m_staging.write(path, bytes); !written)
                return written;
        }
        QStringList arriving;
        for (const auto& [path, bytes] : m_added)
            arriving.append(path);
        if (Result<void> noted = m_staging.noteAtRisk(arriving, m_owned); !noted)
            return noted;
        for (const QString& path : arriving) {
            if (Result<void> delivered = m_staging.deliver(path); !delivered)
                return delivered;
            m_delivered.append(path);
        }
        for (auto& [file, path] : paths) {
            if (m_replaced.contains(path))
                path = m_staging.pathOf(path);
        }
        return writeJson(paths);
    }

    Result<void> writeJson(const FilePaths& paths)
    {
        const Result<std::string> text = movieJsonFor(m_movie, paths);
        if (!text)
            return text.error();
        const Result<std::string> present = m_tree.read(m_jsonName, format::maxJsonBytes);
        return present && *present == *text ? Result<void>() : m_staging.replace(m_jsonName, *text);
    }

    void remove(const QString& path) const { removeFileUnder(m_tree.absolutePath({}), path); }

    const movie::Movie& m_movie;
    FolderTree m_tree;
    Staging m_staging{m_tree};
    QString m_jsonName;
    QSet<QString> m_owned; ///< The files that the old movie.json names, and those that killed saves stranded.
    std::map<QString, std::string_view> m_added;
    std::map<QString, std::string_view> m_replaced;
    QStringList m_delivered; ///< Before the switch, and so to be removed if that fails.
};

} // namespace

Result<void> saveFolder(const movie::Movie& movie, const QString& folder, const Advance& advance)
{
    if (QFileInfo(folder).isFile())
        return Error{
            translated("it is a file, not a folder; a movie in one file needs a name that ends in .footlight")};
    const Result<void> made = makeFolder(folder);
    return made ? FolderSave(movie, folder).run(advance) : made;
}

} // namespace footlight::storage
