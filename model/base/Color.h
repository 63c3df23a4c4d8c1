#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace footlight::inline base {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// Reads `#rrggbb` in either case; the `#` may be left out.
    static std::optional<Color> fromHex(std::string_view text);
    /// An empty palette is the Macintosh system palette, in which 0 is white and 255 black.
    static Color fromPaletteIndex(int index, std::span<const Color> palette = {});
    static Color fromArgb(std::uint32_t pixel)
    {
        return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
                static_cast<std::uint8_t>(pixel)};
    }

    /// `#rrggbb`, in lower case.
    std::string hex() const;
    int nearestPaletteIndex(std::span<const Color> palette = {}) const;
    /// How light it looks, from 0 to 255.
    int gray() const { return (red * 11 + green * 16 + blue * 5) / 32; }
    std::uint32_t argb() const { return 0xff000000U | red << 16 | green << 8 | blue; }
    bool operator==(const Color&) const = default;
};

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};

} // namespace footlight::inline base
