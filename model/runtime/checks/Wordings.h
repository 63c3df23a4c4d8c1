#pragma once

#include "model/movie/Movie.h"

/// What there is to translate in a movie.
namespace footlight::runtime {

struct WordingUse {
    enum class Kind { Text, Caption, Description, Chosen, Parameter, Script };

    Kind kind = Kind::Text;
    MemberId member; ///< The text, the sound or video, the clip that was given the words, or the script.
    SpanId span;
    MemberId clip; ///< The one whose score has the span, if the movie's does not.
    int number = 0; ///< A caption's time in milliseconds, or a script's line.
    bool isSample = false;
};

/// One text, as its translations know it, and all the places that have it.
struct Wording {
    std::string source;
    std::vector<WordingUse> uses;
};

/// As far as can be, in the order in which a player meets them. Texts with no letters are left out. Of scripts, it has
/// the strings and parameters that they hand directly to `translate`.
std::vector<Wording> wordingsOf(const movie::Movie& movie);

/// "Text “Title”, frame 1; …".
std::string placesInWords(const movie::Movie& movie, const Wording& wording);

/// False for a caption that is replaced in that language by those of its member's version, and for the sample words,
/// such as "Score: 0", of a text that a behavior has made to write in.
bool needsTranslation(const movie::Movie& movie, const Wording& wording, const movie::Language& language);

} // namespace footlight::runtime
