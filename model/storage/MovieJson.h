#pragma once

#include "model/storage/FileNames.h"

namespace footlight::storage {

enum class FileRole { Media, Script };

/// Gives the file at a path that lies in the tree.
using FileLoader = std::function<Result<movie::File>(const QString& path, FileRole role)>;

/// Reads the bytes of movie.json, in any common encoding. An error begins with its place.
Result<movie::Movie> readMovieJson(std::string_view bytes, const FileLoader& loadFile);

/// The text of movie.json. Fails for a movie that would be past the limits for reading it again.
Result<std::string> writeMovieJson(const movie::Movie& movie, const FilePaths& paths);

} // namespace footlight::storage
