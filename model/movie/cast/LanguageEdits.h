#pragma once

#include "model/movie/Movie.h"

/// Edits of a movie's languages, which count from 0. The first is the one that it is written in.
namespace footlight::movie {

inline constexpr int longestLanguageName = 40;

/// Fails for a name that is empty, too long or given twice, or for too many.
Result<void> checkLanguages(std::span<const Language> languages);

/// A movie that had none also gets its own, under `ownName`.
Result<Movie> addLanguage(const Movie& movie, std::string name, const std::string& ownName);
/// Versions, the starting language, and the parameters of behaviors that use `the language` keep up.
Result<Movie> renameLanguage(const Movie& movie, int index, const std::string& name);
/// With the last of the others, the movie's own goes too.
Result<Movie> removeLanguage(const Movie& movie, int index);
Result<Movie> setStartLanguage(const Movie& movie, int index);

struct Translation {
    int language = 1;
    std::string source;
    std::string words; ///< Empty for none.
};

Result<Movie> setTranslations(const Movie& movie, std::span<const Translation> translations);

/// Whether members of its type can differ by language.
bool takesVersions(const Member& member);
/// With no `version`, the member is the same in that language.
Result<Movie> setVersion(const Movie& movie, MemberId id, int language, MemberId version);

} // namespace footlight::movie
