#include "model/compose/Cutouts.h"

#include <bitset>
#include <unordered_set>

namespace footlight::compose {

InkStyle cutoutStyle(const InkStyle& style)
{
    if (style.ink != Ink::BackgroundTransparent)
        return style.ink == Ink::Matte ? InkStyle{Ink::Matte} : InkStyle{};
    // A tint turns only white into the background color, but for a channel in which the two colors agree.
    const auto channel = [&](std::uint8_t Color::* which) {
        const std::uint8_t back = style.background.*which;
        return style.foreground.*which == back ? back : static_cast<std::uint8_t>(~back);
    };
    return {style.ink, {channel(&Color::red), channel(&Color::green), channel(&Color::blue)}, style.background};
}

bool isKeyed(const Pixels& pixels, const InkStyle& style)
{
    return style.ink == Ink::BackgroundTransparent && style.background != white
           && std::ranges::find(pixels.argb, style.background.argb()) != pixels.argb.end();
}

Pixels cutOut(Pixels pixels, const InkStyle& style)
{
    if (style.ink != Ink::BackgroundTransparent)
        return style.ink == Ink::Matte ? matted(std::move(pixels)) : pixels;
    const Tint tint = isKeyed(pixels, style) ? Tint() : style.tint();
    for (std::uint32_t& pixel : pixels.argb) {
        if (const Color color = Color::fromArgb(pixel);
            color == style.background || tint.apply(color) == style.background)
            pixel = 0;
    }
    return pixels;
}

Pixels masked(Pixels pixels, const draw::Texture& mask, const RectF& place)
{
    const Transform toMask = Transform::fitting(place, RectF::of(mask.rect()));
    for (int y = 0; y < pixels.size.height; ++y) {
        for (int x = 0; x < pixels.size.width; ++x) {
            const PointF exact = toMask.map({x + 0.5, y + 0.5});
            const Point point{floorCoordinate(exact.x), floorCoordinate(exact.y)};
            const std::uint32_t shade = mask.rect().contains(point) ? mask.row(point.y)[point.x] : 0;
            // As if the mask lay on white.
            const std::uint32_t darkness = (shade >> 24) - Color::fromArgb(shade).gray();
            std::uint32_t& pixel = pixels.at(x, y);
            pixel = (pixel >> 24) * darkness / 255 << 24 | (pixel & ~draw::opaqueAlpha);
        }
    }
    return pixels;
}

bool looksLikePixelArt(const draw::Texture& texture)
{
    constexpr int longestSide = 1024;
    constexpr std::size_t mostColors = 256;
    constexpr std::size_t mostAlphas = 4;
    constexpr int gentleStep = 8;
    if (std::max(texture.size().width, texture.size().height) > longestSide)
        return false;
    const std::uint32_t* first = texture.row(0);
    std::unordered_set colors{*first};
    std::bitset<256> alphas;
    int sharpness = 0;
    for (const std::uint32_t* pixel = first + 1; pixel != texture.row(texture.size().height); ++pixel) {
        if (pixel[0] == pixel[-1])
            continue;
        if (colors.insert(*pixel).second
            && (colors.size() > mostColors || alphas.set(*pixel >> 24).count() > mostAlphas))
            return false;
        const auto step = [&](int shift) {
            return std::abs(static_cast<int>(pixel[0] >> shift & 0xff) - static_cast<int>(pixel[-1] >> shift & 0xff));
        };
        sharpness += std::max({step(0), step(8), step(16), step(24)}) > gentleStep ? 1 : -1;
    }
    return sharpness > 0;
}

} // namespace footlight::compose
