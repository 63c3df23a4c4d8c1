#pragma once

#include "model/movie/Movie.h"

/// How one use of a clip differs from another.
namespace footlight::movie {

/// Something of a part that each use of its clip can set.
struct Offer {
    std::string label;
    SpanId part;
    int behavior = -1; ///< Which of the part's. With none, it is the part's words or else its member.
    std::string property;
};

/// In the score's order. A label that is given again sets both, and is listed once.
std::vector<Offer> offersOf(const Clip& clip);

/// The clip or the text as a sprite with these values shows it.
Member withChoices(Member member, std::span<const Parameter> chosen);

/// A part's ink and colors in a use that has these.
InkStyle styleWithin(InkStyle part, const InkStyle& use);

} // namespace footlight::movie
