#pragma once

#include <QFileInfo>
#include <QHash>

namespace footlight::director {

/// The last part of a path of any system.
QString lastPartOf(const QString& path);

/// Finds the files that a movie links to, in its own folder and those under it. Letter case is ignored, and no path
/// or symbolic link leads anywhere else.
class Neighbors {
public:
    /// With no folder, nothing is found.
    explicit Neighbors(QString folder = {});

    /// `path` is where the file lay on the author's computer, of which as much of the end as possible is matched.
    /// Failing that, its name is tried with each of the extensions. Empty when there is no such file.
    QString find(const QString& path, const QStringList& extensions = {});

private:
    QFileInfo entry(const QString& folder, const QString& name);

    QString m_folder;
    QHash<QString, QHash<QString, QFileInfo>> m_listings; ///< By folder, then by folded name.
};

} // namespace footlight::director
