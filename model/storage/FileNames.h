#pragma once

#include "model/movie/Movie.h"

#include <QString>

#include <functional>
#include <map>

/// Paths inside a movie's tree. They are relative and use forward slashes.
namespace footlight::storage {

inline constexpr QLatin1String movieJsonName("movie.json");

/// See format::pathInTree.
std::optional<QString> pathInTree(const QString& path);

/// Equal for paths that some disk takes for the same: it ignores letter case and how accents are composed.
QString foldedPath(const QString& path);

/// The name with whatever some system forbids, or would hide, replaced.
QString portableName(QString name);
bool isPortablePath(const QString& path);

/// Where each of a movie's files is saved, by the file's address in the movie.
using FilePaths = std::map<const movie::File*, QString>;

/// Asked whether the file may be saved at a path. Gives the spelling to use, or none to have another name tried.
using PathApproval = std::function<std::optional<QString>(const QString& path, const movie::File& file)>;

/// Portable paths, as near to the files' wishes as can be, that differ in more than letter case. Equal files with one
/// wish share a path. A missing file keeps its own, so that it is found again when it comes back.
FilePaths assignPaths(const movie::Movie& movie, const PathApproval& approve = {});

/// The text of a movie.json that names the files by these paths.
Result<std::string> movieJsonFor(const movie::Movie& movie, const FilePaths& paths);

} // namespace footlight::storage
