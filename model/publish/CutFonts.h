#pragma once

#include "model/movie/Movie.h"

#include <set>

namespace footlight::publish {

/// The characters that some movies can come to show.
struct Repertoire {
    std::set<char32_t> characters;
    bool isOpen = false; ///< People can type, or a script makes characters from numbers.

    void add(const movie::Movie& movie, const std::string& name);
};

/// The font file with only what that needs, and without hints. It sets text exactly as the whole one does.
std::string cutFont(const std::string& bytes, const Repertoire& repertoire);

} // namespace footlight::publish
