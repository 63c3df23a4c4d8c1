#pragma once

#include "model/storage/Tree.h"

#include <QStringList>

#include <map>
#include <memory>

namespace footlight::storage {

/// A tree that knows all its files.
class ListedTree : public Tree {
public:
    virtual QStringList paths() const = 0;
};

/// The tree around the archive's outermost movie.json, so that an added top folder makes no difference.
Result<std::unique_ptr<ListedTree>> openZip(const QString& path);

/// Writes an archive of these files, by path, all at once. The same files always give the same bytes.
Result<void> writeZip(const QString& path, const std::map<QString, std::string_view>& files);

} // namespace footlight::storage
