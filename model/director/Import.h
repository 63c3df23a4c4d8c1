#pragma once

#include "model/director/Report.h"
#include "model/movie/Movie.h"

#include <QString>

#include <functional>

/// Movies, casts and projectors of Director 4 to 12, from either system. The files are only ever read.
namespace footlight::director {

inline constexpr std::int64_t maxSourceBytes = std::int64_t{2048} << 20;

struct ImportOptions {
    /// The name of an encoding to use for all text, in place of the ones that the file implies.
    QByteArray encoding;
    /// Told how much is done, from 0 to 1. Giving false cancels the import.
    std::function<bool(double)> onProgress;
    /// For a projector, the name of another of its movies than the first.
    QString packedMovie;
};

struct Imported {
    movie::Movie movie;
    std::string origin; ///< Such as "Director 6 for Windows".
    std::vector<Note> notes;
};

/// Goes by the file's content. True also of one that is damaged.
bool isDirectorFile(const QString& path);

/// Linked casts, pictures and sounds are looked for beside the file, and copied into the movie. An error gives the
/// cause, but not the path. May be called from any thread.
Result<Imported> importFile(const QString& path, const ImportOptions& options = {});

/// The same, for the contents of a file that is at `path`, or with no path nowhere.
Result<Imported> importBytes(std::string bytes, const QString& path = {}, const ImportOptions& options = {});

/// The file's name without any extension of Director's.
QString titleOf(const QString& path);

/// For `go to movie`: the Footlight movie, or else the Director movie, called `name` beside the one at `path`.
Result<movie::Movie> openSiblingMovie(const QString& path, const std::string& name);

} // namespace footlight::director
