#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

#include <functional>
#include <set>

namespace footlight::media {
class MediaCache;
}

namespace footlight::publish {

std::vector<movie::Text> textsInEveryLanguage(const movie::Movie& movie);
/// Its translations, captions and cue points, which a script may put in any text.
std::string wordsForScriptsIn(const movie::Movie& movie);
/// The strings of its scripts and parameters, any of which may come to be shown, or name a font.
std::set<std::string> stringsIn(const movie::Movie& movie);

/// The movie with every face that it borrows from this computer as a member, in a last cast of their own. That covers
/// its texts, and the characters and the names of fonts in its scripts and parameters. `warn` hears of each that cannot
/// come along.
movie::Movie withCarriedFonts(const movie::Movie& movie, media::MediaCache& media,
                              const std::function<void(const Diagnostic&)>& warn);

} // namespace footlight::publish
