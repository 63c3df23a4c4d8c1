#pragma once

#include "model/storage/Tree.h"

#include <QSet>

namespace footlight::storage {

/// A hidden folder inside a movie's, which holds all that a save has half done. If the save is killed, the next one
/// learns from it which files were the save's own, and so never has to guess at a file of the user's.
class Staging {
public:
    /// The folder is made only when something is written.
    explicit Staging(FolderTree& tree);

    /// Where the copy of the file at `path` goes, as a path in the tree.
    QString pathOf(const QString& path) const { return m_name + u'/' + path; }
    Result<void> write(const QString& path, std::string_view bytes) const;
    /// Moves a staged copy to its place, where nothing is yet.
    Result<void> deliver(const QString& path) const;
    /// Replaces a file in the tree all at once, with no temporary file beside it.
    Result<void> replace(const QString& path, std::string_view bytes) const;

    /// Notes the files that a kill could strand: staged ones about to be delivered, and the tree's that are to go.
    Result<void> noteAtRisk(const QStringList& arriving, const QSet<QString>& leaving) const;
    /// The files that killed saves noted, and that nobody has changed since.
    QSet<QString> strandedFiles() const;

    void discard() const;
    /// Also those that killed saves left.
    void discardAll() const;

private:
    QStringList allFolders() const;

    FolderTree& m_tree;
    QString m_name;
};

/// The place that a staged copy stands in for; any other path as it is.
QString unstagedPath(const QString& path);

} // namespace footlight::storage
