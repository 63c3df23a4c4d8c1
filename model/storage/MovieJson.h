#pragma once

#include "model/base/Diagnostic.h"
#include "model/storage/FileNames.h"

#include <QSet>

namespace footlight::storage {

class Tree;

enum class FileRole { Media, Script };

/// Gives the file at a path that lies in the tree.
using FileLoader = std::function<Result<movie::File>(const QString& path, FileRole role)>;

/// Reads the bytes of movie.json, in any common encoding. An error begins with its place.
/// `warnings` gets the keys that look misspelled.
Result<movie::Movie> readMovieJson(std::string_view bytes, const FileLoader& loadFile,
                                   std::vector<Diagnostic>* warnings = nullptr);

/// The movie.json of a stored movie and the files that it names, as the tree spells them. Missing ones are left out.
Result<QSet<QString>> filesOfMovie(Tree& tree, const QString& jsonName);

/// The text of movie.json. Fails for a movie that would be past the limits for reading it again.
Result<std::string> writeMovieJson(const movie::Movie& movie, const FilePaths& paths);

} // namespace footlight::storage
