#pragma once

#include "model/movie/Member.h"
#include "model/storage/Tree.h"

#include <QSet>
#include <QStringList>

#include <functional>
#include <map>
#include <memory>

namespace footlight::storage {

/// The tree around an archive's outermost movie.json, so that an added top folder makes no difference.
class ZippedTree : public Tree {
public:
    /// What precedes each of the tree's paths in the archive, such as "My Game/".
    virtual QString topFolder() const = 0;
    /// Every file and empty folder, in the top folder or outside it, but for those at the tree's `paths`. They are by
    /// their names in the archive. An error names the file that cannot be read.
    virtual Result<std::map<QString, std::string>> readAllBut(const QSet<QString>& paths) = 0;
};

Result<std::unique_ptr<ZippedTree>> openZip(const QString& path);

/// Writes an archive of these files, by name, all at once. The same files always give the same bytes.
Result<void> writeZip(const QString& path, const std::map<QString, std::string_view>& files);
/// The same, with large files read piece by piece, and no limit to their size. `advance` is told how much is done, from
/// 0 to 1, and gives false to cancel.
Result<void> writeZipOfFiles(const QString& path, const std::map<QString, movie::File>& files,
                             const std::function<bool(double)>& advance = {});

} // namespace footlight::storage
