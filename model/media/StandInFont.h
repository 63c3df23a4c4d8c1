#pragma once

#include "model/text/Face.h"

#include <map>

namespace footlight::media {

/// What is known of a font whose letters cannot be had. Lengths are in ems, and zero where they are not known.
struct FontMeasures {
    std::string family;
    bool isBold = false;
    bool hasOnlyCapitals = false;
    double ascent = 0;
    double descent = 0;
    double capHeight = 0;
    std::map<char32_t, double> widths;
};

/// A TrueType file with the Latin letters of `model`, stretched to those measures, so that lines break and end where
/// they did in the font that was measured.
std::string standInFont(const FontMeasures& measures, const text::Face& model);

} // namespace footlight::media
