#pragma once

#include <string>
#include <string_view>

/// Scripts build paths in Mac, Windows and Unix style. Only the last part of one counts, so none can lead anywhere.
namespace footlight::runtime {

/// The part after the last `/`, `\` or `:`. Throws ScriptError unless that is a name that every system allows.
std::string plainFileName(std::string_view path);

/// The same without its extension.
std::string fileStem(std::string_view path);

} // namespace footlight::runtime
