#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

#include <QFileInfo>
#include <QString>

namespace footlight::publish {

struct Companions {
    std::map<QString, movie::Movie> movies; ///< By name.
    /// Of movies that may be needed and are not among them, and of what is missing from those that are.
    std::vector<Diagnostic> warnings;
    bool mayBeIncomplete = false;
};

/// A folder with a movie.json, or a file that is named as a movie is. Nothing is read.
bool looksLikeFootlightMovie(const QFileInfo& entry);

/// The movies beside the one at `path` that it may go to, and those that they may. `ifUnknown` is the warning for
/// a name of which nothing can be told.
Companions companionsOf(const movie::Movie& movie, const QString& name, const QString& path,
                        const std::string& ifUnknown);

} // namespace footlight::publish
