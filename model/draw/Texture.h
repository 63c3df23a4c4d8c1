#pragma once

#include "model/base/Pixels.h"

#include <array>
#include <functional>
#include <memory>

/// Drawing in software. Pixels here are 0xAARRGGBB with premultiplied alpha, unless they are said to be straight.
namespace footlight::draw {

inline constexpr std::uint32_t opaqueAlpha = 0xff000000U;

/// Pixels to draw on, which belong to someone else.
struct Surface {
    std::uint32_t* pixels = nullptr;
    Size size;
    std::ptrdiff_t stride = 0; ///< In pixels, from one row to the next.

    static Surface over(Pixels& pixels) { return {pixels.argb.data(), pixels.size, pixels.size.width}; }

    Rect rect() const { return Rect::at({}, size); }
    std::uint32_t* row(int y) const { return pixels + y * stride; }
    void fill(std::uint32_t pixel) const;
};

/// A picture that is ready to be drawn, and never changes. It is never empty.
class Texture {
public:
    using Painting = std::function<void(const Surface&)>;

    static constexpr int slack = 16;

    /// `paint` must set every pixel.
    Texture(Size size, const Painting& paint);

    Size size() const { return m_size; }
    Rect rect() const { return Rect::at({}, m_size); }
    std::size_t bytes() const { return sizeof(std::uint32_t) * m_size.width * m_size.height; }
    /// Rows follow one another with no gap. A row past the last can be read, and `slack` pixels more.
    const std::uint32_t* row(int y) const { return m_pixels.get() + std::ptrdiff_t{y} * m_size.width; }
    bool isOpaque() const { return m_isOpaque; }
    /// Whether its outermost pixels are all clear.
    bool hasClearEdge() const { return m_hasClearEdge; }
    /// The least and the most of x + y, and then of x - y, among pixels that are not clear. A round picture's clear
    /// corners lie outside those, and need not be drawn.
    const std::array<int, 4>& diagonals() const { return m_diagonals; }

private:
    void findDiagonals();

    Size m_size;
    std::unique_ptr<std::uint32_t[]> m_pixels;
    bool m_isOpaque = true;
    bool m_hasClearEdge = true;
    std::array<int, 4> m_diagonals{};
};

using SharedTexture = std::shared_ptr<const Texture>;

inline SharedTexture makeTexture(Size size, const Texture::Painting& paint)
{
    return std::make_shared<const Texture>(size, paint);
}

SharedTexture textureOf(const Pixels& straight);
Pixels straightPixelsOf(const Texture& texture);
/// Half as wide, half as high or both, rounded up.
SharedTexture halved(const Texture& texture, bool across, bool down);

} // namespace footlight::draw
