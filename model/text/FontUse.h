#pragma once

#include "model/text/Fonts.h"

namespace footlight::text {

/// What a text is drawn without, such as `the font “Brand”, which is neither in the Cast nor installed`. Empty if it is
/// whole.
std::string omissionsOf(const movie::Text& text, Fonts& fonts);

/// A face that a text needs, and that is neither built in nor in its movie's cast.
struct BorrowedFace {
    SharedFace face;
    std::string askedFor; ///< Empty if it only stands in for characters that another lacks.
};

/// The platform's faces that a text is drawn with. A face may come more than once.
std::vector<BorrowedFace> borrowedFacesOf(const movie::Text& text, Fonts& fonts);

} // namespace footlight::text
