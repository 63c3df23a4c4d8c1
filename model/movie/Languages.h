#pragma once

#include <functional>
#include <map>
#include <string>

namespace footlight::movie {

inline constexpr int maxLanguages = 50;

struct Language {
    std::string name; ///< As its speakers write it, such as "Español".
    /// Its words for each text, by the words of the movie's own language. So a text that is used twice is translated
    /// once, and one that is rewritten has no translation until it is given one.
    std::map<std::string, std::string, std::less<>> words;

    bool operator==(const Language&) const = default;
};

} // namespace footlight::movie
