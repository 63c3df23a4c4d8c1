#include "model/publish/Quantizer.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace footlight::publish {

namespace {

struct Tally {
    QRgb color = 0;
    double count = 0;

    int level(std::size_t axis) const { return static_cast<int>(color >> 8 * axis & 0xff); }
};

/// Colors that will share one entry of the palette.
struct ColorBox {
    explicit ColorBox(std::span<Tally> members)
        : colors(members)
    {
        double total = 0;
        std::array<double, 3> squares{};
        for (const Tally& each : colors) {
            total += each.count;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                mean[axis] += each.count * each.level(axis);
                squares[axis] += each.count * each.level(axis) * each.level(axis);
            }
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            mean[axis] /= total;
            if (const double spread = squares[axis] - total * mean[axis] * mean[axis]; spread > error) {
                error = spread;
                widestAxis = axis;
            }
        }
        error = colors.size() > 1 ? error : 0;
    }

    std::span<Tally> colors;
    std::array<double, 3> mean{};
    std::size_t widestAxis = 0;
    double error = 0; ///< Along that axis.
};

} // namespace

Quantized quantize(std::span<const QRgb> pixels, std::size_t mostColors)
{
    std::unordered_map<QRgb, std::size_t> places;
    std::vector<Tally> tallies;
    for (const QRgb pixel : pixels) {
        const auto [place, isNew] = places.try_emplace(pixel, tallies.size());
        if (isNew)
            tallies.push_back({pixel});
        ++tallies[place->second].count;
    }
    std::vector<ColorBox> boxes;
    if (!tallies.empty())
        boxes.emplace_back(tallies);
    while (!boxes.empty() && boxes.size() < mostColors) {
        ColorBox& worst = *std::ranges::max_element(boxes, {}, &ColorBox::error);
        const auto isLow
            = [&](const Tally& each) { return each.level(worst.widestAxis) <= worst.mean[worst.widestAxis]; };
        const std::span<Tally> high = std::ranges::partition(worst.colors, isLow);
        if (high.empty() || high.size() == worst.colors.size())
            break;
        worst = ColorBox(worst.colors.first(worst.colors.size() - high.size()));
        boxes.emplace_back(high);
    }

    Quantized result;
    for (const ColorBox& box : boxes) {
        for (const Tally& each : box.colors)
            places[each.color] = result.palette.size();
        result.palette.push_back(qRgb(qRound(box.mean[2]), qRound(box.mean[1]), qRound(box.mean[0])));
    }
    result.indices.reserve(pixels.size());
    for (const QRgb pixel : pixels)
        result.indices.push_back(static_cast<std::uint8_t>(places[pixel]));
    return result;
}

} // namespace footlight::publish
