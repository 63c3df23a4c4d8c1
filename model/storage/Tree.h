#pragma once

#include "model/base/Result.h"

#include <QHash>
#include <QString>

namespace footlight::storage {

/// The files of a stored movie. Paths are those that `pathInTree` gives.
class Tree {
public:
    virtual ~Tree() = default;

    /// The path as the tree spells it, which may be in another letter case. None when nothing is there.
    virtual std::optional<QString> locate(const QString& path) = 0;
    /// Takes a path that `locate` gave. An error gives the cause, but not the path.
    virtual Result<std::string> read(const QString& path, std::int64_t maxBytes) = 0;
    /// Whether `read` has failed because the file does not match its checksum.
    virtual bool isDamaged(const QString&) const { return false; }
};

/// A folder, as it was when first looked into.
class FolderTree final : public Tree {
public:
    explicit FolderTree(const QString& folder);

    std::optional<QString> locate(const QString& path) override;
    Result<std::string> read(const QString& path, std::int64_t maxBytes) override;

    QString absolutePath(const QString& path) const { return m_root + u'/' + path; }
    /// Fails when a symbolic link takes the path, or the part of it that exists, out of the folder.
    Result<void> checkInside(const QString& path) const;

private:
    const QMultiHash<QString, QString>& namesIn(const QString& folder);

    QString m_root;
    QHash<QString, QMultiHash<QString, QString>> m_names; ///< By folder, then by folded name.
};

} // namespace footlight::storage
