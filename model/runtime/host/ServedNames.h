#pragma once

#include "model/base/Unicode.h"

#include <algorithm>
#include <initializer_list>

/// `Host::openMovie` also serves the other files that lie beside a movie, so that they are found, confined and
/// published as movies are. Their names keep an extension. A text, picture or sound is the one member of its movie.
namespace footlight::runtime {

/// A cast is asked for with this, whichever extension its file has.
inline constexpr std::string_view servedCastExtension = ".cst";

inline bool endsInAnyOf(std::string_view name, std::initializer_list<std::string_view> extensions)
{
    const std::string folded = foldCase(name);
    return std::ranges::any_of(extensions, [&](std::string_view each) { return folded.ends_with(each); });
}

inline bool isServedAsText(std::string_view name)
{
    return endsInAnyOf(name, {".txt", ".xml", ".csv", ".htm", ".html"});
}

inline bool isServedAsMedium(std::string_view name)
{
    return endsInAnyOf(name, {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".wav", ".aif", ".aiff", ".mp3", ".ogg"});
}

} // namespace footlight::runtime
