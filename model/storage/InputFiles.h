#pragma once

#include "model/base/Result.h"

#include <QSet>
#include <QString>

namespace footlight::storage {

/// The files that a piece of work reads, which none of its outputs may replace, by whatever path or link.
class InputFiles {
public:
    /// An empty path adds nothing.
    void add(const QString& path);
    /// A movie's one file, or else its folder's movie.json and all that this names.
    void addMovie(const QString& path);

    /// Fails for one of these files, and for a device or a pipe, which an output would take the place of.
    Result<void> checkOutput(const QString& path) const;

private:
    QSet<QString> m_files; ///< Canonical paths.
};

} // namespace footlight::storage
