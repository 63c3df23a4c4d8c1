#pragma once

#include "model/draw/Texture.h"

/// Makes one picture from another, of the same size. What lies outside a picture counts as clear.
namespace footlight::draw {

/// A wider blur is made from a smaller picture.
inline constexpr double widestDeviation = 3;

/// A Gaussian blur with that standard deviation.
SharedTexture blurred(const Texture& texture, double deviation);
/// White within so many pixels of what shows.
SharedTexture spread(const Texture& texture, double distance);
/// Each pixel is as opaque as it and the mask's are together.
SharedTexture multiplied(const Texture& texture, const Texture& mask);

/// For red, green and blue: how much of those three goes into it, and then how much of white.
using ColorMatrix = std::array<std::array<float, 4>, 3>;

SharedTexture recolored(const Texture& texture, const ColorMatrix& matrix);

} // namespace footlight::draw
