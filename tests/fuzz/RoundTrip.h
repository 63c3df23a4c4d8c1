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

/// Ends the program if what the project wrote could not be read again.
template <typename T>
void require(const Result<T>& read)
{
    if (!read)
        qFatal("What was saved cannot be opened: %s", read.error().message.c_str());
}

inline void checkRoundTrip(const movie::Movie& movie)
{
    if (const Result<std::string> text = storage::movieJsonFor(movie, storage::assignPaths(movie)))
        require(movieOfJson(*text));
}

} // namespace footlight::tests
