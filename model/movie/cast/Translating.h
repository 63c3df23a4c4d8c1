#pragma once

#include "model/movie/Movie.h"

/// A movie in one of its other languages.
namespace footlight::movie {

/// Ignores case. Null when it has none of that name.
const Language* findLanguage(const Settings& settings, std::string_view name);
/// The one that is wanted, if the movie has it, or else the one that it starts in. Null for a movie of one language.
const Language* languageToPlay(const Settings& settings, std::string_view wanted = {});

/// Null when there is none.
const std::string* translationOf(const Language& language, std::string_view words);
/// What takes the member's place. Null unless it has a version for that language, which is there and of its own type.
const Member* versionOf(const Movie& movie, const Member& member, const std::string& language);
/// Whether one of a sprite's chosen values is the words of a text in the clip that it shows.
bool isChosenText(const Movie& movie, const Span& span, const Parameter& chosen);

/// Translates its texts, captions, descriptions and chosen words, and gives each member that has a version that
/// version's content. Ids, names and scripts stay as they are, and so does whatever has no translation. Behaviors
/// translate their own parameters, with Lingo's `translate`. An unknown name changes nothing.
Movie inLanguage(const Movie& movie, std::string_view name);

/// As `Movie::put`, but a text's runs are taken as they are, even where they fall just as its old ones did.
void putExactly(Movie& movie, const Member& member);

} // namespace footlight::movie
