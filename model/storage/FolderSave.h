#pragma once

#include "model/movie/Movie.h"
#include "model/storage/OpenFile.h"

#include <QString>

namespace footlight::storage {

/// Saves into a folder, which is made if need be.
///
/// Several files cannot be replaced at once, but movie.json can, and it alone says what the movie is. So files that are
/// to change are first written to a staging folder, and movie.json is switched to those copies. Then the files
/// themselves are replaced, and movie.json is switched back. At every moment it names one whole movie.
Result<void> saveFolder(const movie::Movie& movie, const QString& folder, const Advance& advance);

} // namespace footlight::storage
