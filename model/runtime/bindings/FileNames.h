#pragma once

#include <string>
#include <string_view>

/// Scripts build paths in Mac, Windows and Unix style. None of them can lead out of the movie's data folder.
namespace footlight::runtime {

/// The part after the last `/`, `\` or `:`. Throws ScriptError unless that is a name that every system allows.
std::string plainFileName(std::string_view path);

/// The same without its extension.
std::string fileStem(std::string_view path);

/// The folder that a path means in the data folder, with a slash after each part. Every path starts at the data folder,
/// whatever root or drive it names, and `..` stops there. Throws ScriptError for a path that is too long.
std::string dataFolderPath(std::string_view path);

/// The folder and the plain name of the file that a path means there.
std::string dataFilePath(std::string_view path);

} // namespace footlight::runtime
