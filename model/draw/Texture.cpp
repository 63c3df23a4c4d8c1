#include "model/draw/Texture.h"

#include "model/draw/Blending.h"

#include <algorithm>

namespace footlight::draw {

void Surface::fill(std::uint32_t pixel) const
{
    fillRows(*this, rect(), pixel);
}

Texture::Texture(Size size, const Painting& paint)
    : m_size(size)
{
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
    m_pixels = std::make_unique_for_overwrite<std::uint32_t[]>(count + size.width + slack);
    std::fill_n(&m_pixels[count], size.width + slack, 0);
    paint({m_pixels.get(), size, size.width});

    m_isOpaque = areOpaque({m_pixels.get(), count});
    for (int y = 0; y < size.height && m_hasClearEdge; ++y) {
        const int step = y == 0 || y == size.height - 1 ? 1 : std::max(size.width - 1, 1);
        for (int x = 0; x < size.width; x += step)
            m_hasClearEdge = m_hasClearEdge && row(y)[x] == 0;
    }
    findDiagonals();
}

void Texture::findDiagonals()
{
    const auto [width, height] = m_size;
    m_diagonals = {0, width + height, -height, width};
    // Looking through a large picture's margins would cost more than it is likely to save.
    if (constexpr int largestSide = 256; std::max(width, height) > largestSide)
        return;
    m_diagonals = {width + height, 0, width, -height};
    const auto shows = [](std::uint32_t pixel) { return pixel != 0; };
    for (int y = 0; y < height; ++y) {
        const std::span pixels(row(y), width);
        const auto left = static_cast<int>(std::ranges::find_if(pixels, shows) - pixels.begin());
        const auto right = static_cast<int>(pixels.rend() - std::find_if(pixels.rbegin(), pixels.rend(), shows)) - 1;
        if (left <= right)
            m_diagonals = {std::min(m_diagonals[0], left + y), std::max(m_diagonals[1], right + y),
                           std::min(m_diagonals[2], left - y), std::max(m_diagonals[3], right - y)};
    }
}

SharedTexture textureOf(const Pixels& straight)
{
    return makeTexture(straight.size, [&](const Surface& surface) {
        premultiply({surface.pixels, straight.argb.data(), static_cast<int>(straight.argb.size())});
    });
}

Pixels straightPixelsOf(const Texture& texture)
{
    Pixels pixels(texture.size(), 0);
    unpremultiply({pixels.argb.data(), texture.row(0), static_cast<int>(pixels.argb.size())});
    return pixels;
}

SharedTexture halved(const Texture& texture, bool across, bool down)
{
    const Size from = texture.size();
    const Size size{across ? (from.width + 1) / 2 : from.width, down ? (from.height + 1) / 2 : from.height};
    return makeTexture(size, [&](const Surface& surface) {
        // The four channels lie sixteen bits apart, so that they add up side by side.
        const auto spread = [](std::uint64_t pixel) { return (pixel | pixel << 24) & 0x00ff00ff00ff00ffU; };
        for (int y = 0; y < size.height; ++y) {
            const std::uint32_t* upper = texture.row(down ? 2 * y : y);
            const std::uint32_t* lower = texture.row(down ? std::min(2 * y + 1, from.height - 1) : y);
            for (int x = 0; x < size.width; ++x) {
                const int left = across ? 2 * x : x;
                const int right = across ? std::min(left + 1, from.width - 1) : x;
                const std::uint64_t sum = spread(upper[left]) + spread(upper[right]) + spread(lower[left])
                                          + spread(lower[right]) + 0x0002000200020002U;
                const std::uint64_t mean = sum >> 2 & 0x00ff00ff00ff00ffU;
                surface.row(y)[x] = static_cast<std::uint32_t>(mean | mean >> 24);
            }
        }
    });
}

} // namespace footlight::draw
