#include "model/publish/Quantizer.h"

#include <algorithm>
#include <array>
#include <optional>
#include <unordered_map>

namespace footlight::publish {

namespace {

/// One color, or several that are alike.
struct Tally {
    std::array<double, 3> mean{}; ///< Blue, green and red.
    double count = 0;
    std::size_t number = 0; ///< Its place before the tallies were sorted.

    double level(std::size_t axis) const { return mean[axis]; }
};

/// The tallies of some pixels, and for each pixel the number of its own.
struct Census {
    std::vector<Tally> tallies;
    std::vector<std::uint32_t> numbers;
};

/// Counts pixels together for which `findNumber` gives the same place to keep their tally's number, plus one. None if
/// it gives null, for want of room.
template <typename FindNumber>
std::optional<Census> censusOf(std::span<const QRgb> pixels, const FindNumber& findNumber)
{
    Census census;
    census.numbers.reserve(pixels.size());
    for (auto first = pixels.begin(), end = first; first != pixels.end(); first = end) {
        end = std::find_if(first, pixels.end(), [first](QRgb pixel) { return pixel != *first; });
        std::uint32_t* known = findNumber(*first);
        if (!known)
            return std::nullopt;
        if (*known == 0) {
            census.tallies.push_back({.number = census.tallies.size()});
            *known = static_cast<std::uint32_t>(census.tallies.size());
        }
        Tally& tally = census.tallies[*known - 1];
        const auto count = static_cast<double>(end - first);
        tally.count += count;
        for (std::size_t axis = 0; axis < 3; ++axis)
            tally.mean[axis] += count * (*first >> 8 * axis & 0xff);
        for (auto each = first; each != end; ++each)
            census.numbers.push_back(*known - 1);
    }
    for (Tally& tally : census.tallies) {
        for (double& sum : tally.mean)
            sum /= tally.count;
    }
    return census;
}

/// Color by color for a drawing. A photograph has too many for that, and the lowest two bits of each level are ignored.
Census censusOf(std::span<const QRgb> pixels)
{
    constexpr std::size_t mostExact = 16384;
    std::unordered_map<QRgb, std::uint32_t> colors;
    if (auto exact = censusOf(pixels, [&](QRgb pixel) { return colors.size() < mostExact ? &colors[pixel] : nullptr; }))
        return *std::move(exact);
    std::vector<std::uint32_t> cells(1 << 18);
    return *censusOf(pixels, [&](QRgb pixel) {
        return &cells[(pixel >> 6 & 0x3f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f)];
    });
}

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
    Census census = censusOf(pixels);
    std::vector<Tally>& tallies = census.tallies;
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
    std::vector<std::uint8_t> places(tallies.size());
    for (const ColorBox& box : boxes) {
        for (const Tally& each : box.colors)
            places[each.number] = static_cast<std::uint8_t>(result.palette.size());
        result.palette.push_back(qRgb(qRound(box.mean[2]), qRound(box.mean[1]), qRound(box.mean[0])));
    }
    result.indices.resize(pixels.size());
    std::ranges::transform(census.numbers, result.indices.begin(),
                           [&](std::uint32_t number) { return places[number]; });
    return result;
}

} // namespace footlight::publish
