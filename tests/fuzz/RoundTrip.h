#pragma once

#include "model/format/MovieJson.h"
#include "model/storage/FileNames.h"

namespace footlight::tests {

/// Every file is there, and empty.
inline Result<movie::Movie> movieOfJson(std::string_view text)
{
    return format::readMovieJson(text, [](const std::string& path, format::FileRole) -> Result<movie::File> {
        return movie::File::of(path, {});
    });
}

/// Ends the program if the movie can be saved, but not opened again.
inline void checkRoundTrip(const movie::Movie& movie)
{
    const Result<std::string> text = storage::movieJsonFor(movie, storage::assignPaths(movie));
    if (const Result<movie::Movie> again = text ? movieOfJson(*text) : movie; !again)
        qFatal("What was saved cannot be opened: %s", again.error().message.c_str());
}

} // namespace footlight::tests
