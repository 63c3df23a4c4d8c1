#include "model/base/Color.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <memory>

namespace footlight::inline base {

std::optional<Color> Color::fromHex(std::string_view text)
{
    if (text.starts_with('#'))
        text.remove_prefix(1);
    std::uint32_t value = 0;
    const char* begin = std::to_address(text.begin());
    const char* end = begin + text.size();
    if (text.size() != 6 || std::from_chars(begin, end, value, 16).ptr != end)
        return std::nullopt;
    return fromArgb(value);
}

Color Color::fromPaletteIndex(int index, std::span<const Color> palette)
{
    if (!palette.empty())
        return palette[std::min<std::size_t>(std::max(index, 0), palette.size() - 1)];
    // A cube of six levels without its black corner, then ramps of red, green, blue and gray, then black.
    constexpr int cubeSize = 215;
    constexpr std::array<std::uint8_t, 10> ramp{0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
    index = std::clamp(index, 0, 255);
    if (index == 255)
        return black;
    if (index < cubeSize) {
        const auto level = [](int step) { return static_cast<std::uint8_t>(255 - 51 * step); };
        return {level(index / 36), level(index / 6 % 6), level(index % 6)};
    }
    const int which = (index - cubeSize) / 10;
    const auto part
        = [&](int own) { return which == own || which == 3 ? ramp[(index - cubeSize) % 10] : std::uint8_t{0}; };
    return {part(0), part(1), part(2)};
}

std::string Color::hex() const
{
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[argb() >> shift & 15];
    return text;
}

int Color::nearestPaletteIndex(std::span<const Color> palette) const
{
    // Palettes often hold black more than once, and scripts expect the last.
    if (*this == black && fromPaletteIndex(255, palette) == black)
        return 255;
    int nearest = 0;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < 256; ++index) {
        const Color entry = fromPaletteIndex(index, palette);
        const auto square = [](int difference) { return difference * difference; };
        const int distance = square(entry.red - red) + square(entry.green - green) + square(entry.blue - blue);
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace footlight::inline base
