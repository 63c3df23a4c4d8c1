#pragma once

#include "model/base/Ink.h"
#include "model/draw/Texture.h"

#include <array>

/// Moving pixels from one picture to another, for imaging Lingo.
namespace footlight::runtime {

using draw::opaqueAlpha;

/// How much a mask's pixel lets through, from 0 for white to 255 for black.
int darknessOf(std::uint32_t pixel);
/// The mask pixel that lets so much through.
std::uint32_t maskPixel(int darkness);

struct CopyStyle {
    InkStyle ink; ///< For Matte, the source must have been matted.
    int opacity = 255;
    bool usesSourceAlpha = true;
    const Pixels* mask = nullptr; ///< Laid over the source, moved by `maskOffset`.
    Point maskOffset;
};

/// Corners, clockwise from the one that the source's top left goes to.
using Quad = std::array<PointF, 4>;

/// Stretches part of `source` over a rect or quad of `target`, which must be another picture. Gives the area touched.
Rect copyPixels(Pixels& target, const Rect& to, const Pixels& source, const Rect& from, const CopyStyle& style);
Rect copyPixels(Pixels& target, const Quad& to, const Pixels& source, const Rect& from, const CopyStyle& style);

/// Parts outside the source are white.
Pixels cropped(const Pixels& source, const Rect& area);
/// The smallest rect around all that is neither white nor clear.
Rect inkedBounds(const Pixels& pixels);

} // namespace footlight::runtime
