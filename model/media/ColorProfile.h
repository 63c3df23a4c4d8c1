#pragma once

#include <QImage>

#include <array>
#include <optional>

namespace footlight::media {

/// Which colors a picture's numbers stand for. With nothing set they are sRGB, as the Stage is.
struct ColorMeaning {
    QByteArray profile; ///< An ICC profile, which overrules the rest.
    std::optional<double> gamma; ///< The power that turns the numbers into amounts of light.
    std::optional<std::array<QPointF, 4>> whiteAndPrimaries; ///< The CIE x and y of white, red, green and blue.
};

bool isSrgb(const ColorMeaning& meaning);

/// The picture's colors as sRGB, with its alpha unchanged and no color space attached. A picture that is sRGB already
/// keeps its very numbers, on which inks such as Matte depend.
QImage toSrgb(QImage image, const ColorMeaning& meaning);

/// The same for a picture whose red, green, blue and alpha hold amounts of cyan, magenta, yellow and black ink.
QImage inksToSrgb(QImage inks, const ColorMeaning& meaning);

} // namespace footlight::media
