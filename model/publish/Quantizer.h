#pragma once

#include <QRgb>

#include <span>
#include <vector>

namespace footlight::publish {

struct Quantized {
    std::vector<QRgb> palette;
    std::vector<std::uint8_t> indices; ///< One for each pixel.
};

/// The pixels in at most so many colors, chosen for them by median cut. They are exact if there are no more than that.
Quantized quantize(std::span<const QRgb> pixels, std::size_t mostColors);

} // namespace footlight::publish
