#pragma once

#include "model/movie/Movie.h"
#include "model/storage/OpenFile.h"

/// A long video is never in memory, nor inside a ZIP file. It is a file of its own, whose name holds a hash of its
/// content, so that any number of movies can share it and no save has to write it twice.
namespace footlight::storage {

/// It lies beside a .footlight file.
inline constexpr QLatin1String videoFolderName("Footlight Videos");
inline constexpr std::int64_t maxHeldVideoBytes = std::int64_t{16} << 20;

/// Null unless it is a long video's.
const OpenFile* openFileOf(const movie::File& file);
bool hasLongVideos(const movie::Movie& movie);
/// The name that a long video is saved under.
QString longVideoName(const movie::File& file);

/// A path on the user's disk at which to write a video that is being imported.
Result<QString> newVideoPath();
/// The video that has been written there, which is deleted once it is not needed.
Result<movie::File> takeNewVideo(const QString& path, const QString& name);

/// The video that a movie names by `path`, from the folder beside the movie at `location`. It may be missing.
movie::File videoBeside(const QString& location, const std::string& path);
/// The same from a place that `OpenFile::place` gave to another program. Nothing but a video is taken.
movie::File videoAt(const QString& place, const std::string& path);

/// Makes sure that a long video is at `path`, whose name is its own.
Result<void> keepVideoAt(const QString& path, const movie::File& file, const Advance& advance);
/// The same for all of a movie's, in the folder beside `location`. Nothing is ever removed from there.
Result<void> keepVideosBeside(const QString& location, const movie::Movie& movie, const Advance& advance);

} // namespace footlight::storage
