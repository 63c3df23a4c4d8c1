#include "app/editor/files/StoredFiles.h"

#include "model/format/Limits.h"
#include "model/format/MovieJson.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/Tree.h"

#include <QFileInfo>

namespace footlight::app {

namespace {

std::pair<qint64, QDateTime> storedStamp(const QString& path)
{
    const QFileInfo file(path);
    return {file.size(), file.lastModified()};
}

/// Empty when it is missing or cannot be read.
std::string storedJson(storage::FolderTree& tree)
{
    const std::optional<QString> found = tree.locate(storage::movieJsonName);
    const Result<std::string> bytes = found ? tree.read(*found, format::maxJsonBytes) : Error{};
    return bytes ? storage::scriptText(*bytes) : std::string();
}

} // namespace

StoredFiles::StoredFiles(const movie::Movie& movie, const QString& location)
{
    if (!QFileInfo(location).isDir()) {
        if (!location.isEmpty())
            m_stamps[location] = storedStamp(location);
        return;
    }
    m_folder = location;
    storage::FolderTree tree(m_folder);
    m_json = storedJson(tree);
    // A member's own path is only a wish. Where its file really is, movie.json says.
    const Result<movie::Movie> stored
        = format::readMovieJson(m_json, [&](const std::string& named, format::FileRole role) -> Result<movie::File> {
              if (role == format::FileRole::Media) {
                  const QString path = QString::fromStdString(named);
                  const QString absolute = tree.absolutePath(tree.locate(path).value_or(path));
                  m_stamps[absolute] = storedStamp(absolute);
              }
              return movie::File{.path = named};
          });
    for (const movie::Member* member : movie.members()) {
        const movie::Member* twin = stored && member->script ? stored->memberAt(member->slot) : nullptr;
        if (twin && twin->script && !twin->script->path.empty())
            m_scriptPaths[member->id] = QString::fromStdString(twin->script->path);
    }
}

std::map<MemberId, Result<std::string>> StoredFiles::readScripts() const
{
    std::map<MemberId, Result<std::string>> texts;
    if (!QFileInfo(m_folder).isDir())
        return texts;
    storage::FolderTree tree(m_folder);
    for (const auto& [id, path] : m_scriptPaths) {
        if (const std::optional<QString> found = tree.locate(path)) {
            const Result<std::string> bytes = tree.read(*found, format::maxScriptBytes);
            texts.emplace(id, bytes ? Result<std::string>(storage::scriptText(*bytes)) : bytes);
        }
    }
    return texts;
}

QStringList StoredFiles::pathsToWatch() const
{
    if (!QFileInfo(m_folder).isDir())
        return {};
    storage::FolderTree tree(m_folder);
    QStringList paths{m_folder};
    for (const auto& [id, path] : m_scriptPaths) {
        for (QString part = path; !part.isEmpty(); part = part.section(u'/', 0, -2)) {
            if (const std::optional<QString> found = tree.locate(part))
                paths.append(tree.absolutePath(*found));
        }
    }
    paths.removeDuplicates();
    return paths;
}

QStringList StoredFiles::otherChanges() const
{
    QStringList names;
    if (QFileInfo(m_folder).isDir()) {
        storage::FolderTree tree(m_folder);
        if (const std::string json = storedJson(tree); !json.empty() && json != m_json)
            names.append(storage::movieJsonName);
    }
    for (const auto& [path, stamp] : m_stamps) {
        if (QFileInfo(path).isFile() && storedStamp(path) != stamp)
            names.append(QFileInfo(path).fileName());
    }
    return names;
}

} // namespace footlight::app
