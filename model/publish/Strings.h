#pragma once

#include "model/movie/Movie.h"

#include <QStringList>

#include <set>

/// The words that a movie spells out, from which publishing tells what it may need.
namespace footlight::publish {

std::vector<movie::Text> textsInEveryLanguage(const movie::Movie& movie);
/// Its translations, captions and cue points, which a script may put in any text.
std::string wordsForScriptsIn(const movie::Movie& movie);
/// What stands in quotes there. None if it has no script.
QStringList stringsInScriptOf(const movie::Member& member);
/// The strings of its scripts and parameters, any of which may come to be shown, or name a font.
std::set<std::string> stringsIn(const movie::Movie& movie);

} // namespace footlight::publish
