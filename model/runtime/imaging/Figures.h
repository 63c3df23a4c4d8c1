#pragma once

#include "model/movie/Member.h"

/// Drawing shapes on a picture, for imaging Lingo.
namespace footlight::runtime {

struct Figure {
    movie::ShapeKind kind = movie::ShapeKind::Rect;
    RectF rect; ///< A line runs from its left and top to its right and bottom, whichever way that is.
    std::optional<std::uint32_t> fill; ///< A pixel, alpha included.
    std::uint32_t outline = 0;
    double lineSize = 0; ///< Inside the rect, except for a line's.
    double cornerRadius = 8;
    bool isSmooth = false;
};

/// Gives the area touched.
Rect drawFigure(Pixels& target, const Figure& figure);

/// Replaces the run of equal pixels that reaches out from a point.
void floodFill(Pixels& target, Point start, std::uint32_t pixel);

} // namespace footlight::runtime
