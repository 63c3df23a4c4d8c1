#pragma once

#include "model/base/Geometry.h"

#include <span>
#include <string>
#include <string_view>

namespace footlight::compose {

/// How the transitions are grouped in menus, in order.
enum class TransitionCategory { Cover, Dissolve, Other, Push, Reveal, Strips, Wipe };
inline constexpr int transitionCategoryCount = 7;

/// The ways of getting from one picture to another. Each type is one of these with a direction.
enum class TransitionFamily {
    Wipe,
    CenterOut, ///< The direction has a 1 for each axis along which it opens.
    EdgesIn,
    Blinds,
    Checkerboard,
    Columns, ///< Upright strips. They grow in the direction's y, one after another in its x.
    Rows, ///< Level strips. They grow in the direction's x, one after another in its y.
    Push,
    Reveal,
    Cover,
    ZoomOpen,
    ZoomClose,
    Pixels, ///< Cells change in a scattered order. The direction is a cell's size in chunks; 0 is all the way across.
    Boxes, ///< The same with large cells.
    Bits, ///< The same, but red, green and blue change apart.
    Patterns, ///< Cells change in a regular order.
    Fade,
};

struct TransitionType {
    int number; ///< As in `movie::Transition::type`.
    std::string_view title; ///< Untranslated.
    TransitionCategory category;
    TransitionFamily family;
    Point direction;

    std::string name() const;
};

/// In order of number.
std::span<const TransitionType> transitionTypes();
/// A number out of range gives the nearest type.
const TransitionType& transitionType(int number);
std::string categoryName(TransitionCategory category);

} // namespace footlight::compose
