#pragma once

#include "model/movie/Movie.h"

#include <QDateTime>
#include <QStringList>

#include <map>

namespace footlight::app {

/// The files of a stored movie as they were when it was opened or saved, against which to see what has changed since.
class StoredFiles {
public:
    StoredFiles() = default;
    /// `movie` has just been read from, or written to, the ZIP file or folder at `location`.
    StoredFiles(const movie::Movie& movie, const QString& location);

    /// Each script's path in the folder. A ZIP file has none.
    const std::map<MemberId, QString>& scriptPaths() const { return m_scriptPaths; }
    /// The scripts' present texts, as a movie holds them, without any file that is missing. One that is there but
    /// cannot be read is an error.
    std::map<MemberId, Result<std::string>> readScripts() const;
    /// The script files that exist, and the folders in which one could be replaced or come back.
    QStringList pathsToWatch() const;
    /// The names of the other files that have changed: movie.json, media, or the ZIP file itself.
    QStringList otherChanges() const;

private:
    using Stamp = std::pair<qint64, QDateTime>;

    QString m_folder;
    std::map<MemberId, QString> m_scriptPaths;
    std::string m_json;
    std::map<QString, Stamp> m_stamps; ///< By absolute path.
};

} // namespace footlight::app
