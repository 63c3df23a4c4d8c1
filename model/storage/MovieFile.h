#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/Result.h"
#include "model/movie/Movie.h"

#include <QString>

#include <functional>

namespace footlight::storage {

/// Reads a movie from a ZIP file, a folder, or a folder's movie.json. A media file or script that is missing is no
/// error: its member keeps its path and has no bytes. An error names the place and the cause, but not `path`.
/// `warnings` gets the keys that look misspelled, and the media that fail their checksums and so count as missing.
Result<movie::Movie> loadMovie(const QString& path, std::vector<Diagnostic>* warnings = nullptr);

/// Writes a ZIP file when `path` ends in .footlight, and otherwise a folder, which `path` may name by its movie.json.
/// A save that fails or is cut short leaves the old movie or the new one whole, and files that the movie does not own
/// are never replaced or deleted, nor is a movie that cannot be read. May be called from any thread.
Result<void> saveMovie(const movie::Movie& movie, const QString& path);
/// The same, telling how much of a long video has been copied, from 0 to 1. An answer of false cancels the save.
Result<void> saveMovieWithProgress(const movie::Movie& movie, const QString& path,
                                   const std::function<bool(double)>& advance);

/// The ZIP file or the folder that `path` means, as an absolute path.
QString movieLocation(const QString& path);

/// The movie's name for people and for Lingo: its ZIP file's without the extension, or its folder's.
QString movieName(const QString& path);

/// Reads the movie called `name`, in any letter case, that lies beside the one at `path`.
Result<movie::Movie> loadSiblingMovie(const QString& path, const std::string& name);
using SiblingOpener = std::function<Result<movie::Movie>(const QString& path, const std::string& name)>;

} // namespace footlight::storage
