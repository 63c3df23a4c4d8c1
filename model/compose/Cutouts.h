#pragma once

#include "model/base/Ink.h"
#include "model/draw/Texture.h"

/// What is done to a whole picture once, ahead of drawing it.
namespace footlight::compose {

/// One style for all those that leave out the same pixels: the default for those that leave out none.
InkStyle cutoutStyle(const InkStyle& style);
/// Whether the Background Transparent ink has a color other than white that the picture holds. That color then only
/// marks what is to be left out, and tints nothing.
bool isKeyed(const Pixels& pixels, const InkStyle& style);
/// With what the Matte or the Background Transparent ink leaves out made clear.
Pixels cutOut(Pixels pixels, const InkStyle& style);
/// The pixels where `mask`, stretched over `place`, is black. Grays cover partly, and outside it nothing shows.
Pixels masked(Pixels pixels, const draw::Texture& mask, const RectF& place);

/// Whether it looks drawn pixel by pixel: it is small, with few colors, and has no soft edges or gradients.
bool looksLikePixelArt(const draw::Texture& texture);

} // namespace footlight::compose
