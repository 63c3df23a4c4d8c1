#pragma once

#include "model/movie/Movie.h"

/// Edits of the words that sprites show.
namespace footlight::movie {

/// The first few words, for a text's name.
std::string nameFromWords(std::string_view text);

/// A text that has the name it was made with, or that of its old words, is named after the new ones, unless a script
/// asks for it by name.
Result<Movie> retypeText(const Movie& movie, MemberId text, std::string words);

/// The same with new styles too, which are taken just as they are. Words that are only restyled keep their
/// translations.
Result<Movie> rewriteText(const Movie& movie, MemberId text, Text content);
/// Links to a marker follow it to its new name.
Movie withLinksRenamed(Movie movie, const std::string& from, const std::string& to);

/// Gives these sprites copies of the texts that they show, so that retyping or ticking one leaves the others alone.
Result<Movie> withOwnTexts(const Movie& movie, std::span<const SpanId> sprites);

/// The sprites that show the member.
std::vector<const Span*> spritesShowing(const Movie& movie, MemberId member);

/// Keeps a retyped text for this sprite alone, as a new member. The others get `before` back.
Result<Movie> keepTextForSprite(const Movie& movie, const Member& before, SpanId sprite);

} // namespace footlight::movie
