#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

#include <functional>

namespace footlight::format {

enum class FileRole { Media, Script };

/// Gives the file at a path that lies in the tree.
using FileLoader = std::function<Result<movie::File>(const std::string& path, FileRole role)>;

/// Reads the bytes of movie.json, in any common encoding. An error begins with its place.
/// `warnings` gets the keys that look misspelled.
Result<movie::Movie> readMovieJson(std::string_view bytes, const FileLoader& loadFile,
                                   std::vector<Diagnostic>* warnings = nullptr);

/// Gives the path at which one of the movie's files is saved; empty for none.
using FilePlacer = std::function<std::string(const movie::File& file)>;

/// The text of movie.json. Fails for a movie that would be past the limits for reading it again.
Result<std::string> writeMovieJson(const movie::Movie& movie, const FilePlacer& pathOf);

} // namespace footlight::format
