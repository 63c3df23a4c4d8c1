#include "model/runtime/imaging/Compositing.h"

#include <algorithm>
#include <cmath>

namespace footlight::runtime {

namespace {

/// Puts single pixels of a source on a target.
class Stamp {
public:
    Stamp(const Pixels& source, const CopyStyle& style)
        : m_matte(style.ink.ink == Ink::Matte ? matted(source) : Pixels())
        , m_source(source)
        , m_style(style)
        , m_isPlain(style.ink == InkStyle{} && style.opacity == 255 && !style.mask)
    {
    }

    void apply(std::uint32_t& target, Point from) const
    {
        if (!m_source.rect().contains(from))
            return;
        const std::uint32_t pixel = m_source.at(from.x, from.y) | (m_style.usesSourceAlpha ? 0 : opaqueAlpha);
        if (m_isPlain && pixel >= opaqueAlpha) {
            target = pixel;
            return;
        }
        const Color color = Color::fromArgb(pixel);
        if ((m_style.ink.ink == Ink::BackgroundTransparent && color == m_style.ink.background)
            || (m_style.ink.ink == Ink::Matte && m_matte.at(from.x, from.y) >> 24 == 0))
            return;
        int opacity = static_cast<int>(pixel >> 24) * m_style.opacity / 255;
        if (const Point inMask = from - m_style.maskOffset; m_style.mask)
            opacity = m_style.mask->rect().contains(inMask)
                          ? opacity * darknessOf(m_style.mask->at(inMask.x, inMask.y)) / 255
                          : 0;
        if (opacity > 0)
            target = blendedOver(target, m_style.ink.apply(color, Color::fromArgb(target)), opacity);
    }

private:
    Pixels m_matte;
    const Pixels& m_source;
    const CopyStyle& m_style;
    bool m_isPlain;
};

/// Where a point lies in the parallelogram that has these three corners, as fractions of its two sides.
std::optional<PointF> placeIn(PointF point, PointF corner, PointF across, PointF down)
{
    const Transform sides{
        across.x - corner.x, across.y - corner.y, down.x - corner.x, down.y - corner.y, corner.x, corner.y};
    const std::optional<Transform> inverse = sides.inverted();
    const PointF place = inverse ? inverse->map(point) : PointF{-1, -1};
    return place.x >= 0 && place.y >= 0 && place.x + place.y <= 1 + 1e-9 ? std::optional(place) : std::nullopt;
}

} // namespace

std::uint32_t blendedOver(std::uint32_t pixel, Color color, int opacity)
{
    const int behind = static_cast<int>(pixel >> 24) * (255 - opacity);
    const int total = opacity * 255 + behind;
    if (total == 0)
        return pixel;
    const Color old = Color::fromArgb(pixel);
    const auto part = [&](std::uint8_t Color::* which) {
        return static_cast<std::uint8_t>((color.*which * opacity * 255 + old.*which * behind + total / 2) / total);
    };
    const auto alpha = static_cast<std::uint32_t>((total + 127) / 255);
    return (Color{part(&Color::red), part(&Color::green), part(&Color::blue)}.argb() & ~opaqueAlpha) | alpha << 24;
}

int darknessOf(std::uint32_t pixel)
{
    const Color color = Color::fromArgb(pixel);
    return 255 - (color.red * 11 + color.green * 16 + color.blue * 5) / 32;
}

std::uint32_t maskPixel(int darkness)
{
    const auto level = static_cast<std::uint8_t>(255 - darkness);
    return Color{level, level, level}.argb();
}

Rect copyPixels(Pixels& target, const Rect& to, const Pixels& source, const Rect& from, const CopyStyle& style)
{
    const Rect area = from.isEmpty() ? Rect{} : to.intersected(target.rect());
    const Stamp stamp(source, style);
    // Each target pixel takes the source pixel under its center.
    const auto scaled = [](int offset, int sourceExtent, int targetExtent) {
        return sourceExtent == targetExtent
                   ? offset
                   : static_cast<int>((2 * std::int64_t{offset} + 1) * sourceExtent / (2 * std::int64_t{targetExtent}));
    };
    for (int y = area.top; y < area.bottom; ++y) {
        const int sourceY = from.top + scaled(y - to.top, from.height(), to.height());
        for (int x = area.left; x < area.right; ++x)
            stamp.apply(target.at(x, y), {from.left + scaled(x - to.left, from.width(), to.width()), sourceY});
    }
    return area;
}

Rect copyPixels(Pixels& target, const Quad& to, const Pixels& source, const Rect& from, const CopyStyle& style)
{
    const auto around
        = [](PointF corner) { return Rect::at({toCoordinate(corner.x) - 1, toCoordinate(corner.y) - 1}, {2, 2}); };
    const Rect bounds = around(to[0]).united(around(to[1])).united(around(to[2])).united(around(to[3]));
    const Rect area = from.isEmpty() ? Rect{} : bounds.intersected(target.rect());
    const Stamp stamp(source, style);
    const auto step
        = [](double fraction, int extent) { return std::clamp(static_cast<int>(fraction * extent), 0, extent - 1); };
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            // The quad is two triangles, each of which maps evenly.
            const PointF center{x + 0.5, y + 0.5};
            std::optional<PointF> place = placeIn(center, to[0], to[1], to[3]);
            if (const std::optional<PointF> opposite = place ? std::nullopt : placeIn(center, to[2], to[3], to[1]))
                place = {1 - opposite->x, 1 - opposite->y};
            if (place)
                stamp.apply(target.at(x, y),
                            from.topLeft() + Point{step(place->x, from.width()), step(place->y, from.height())});
        }
    }
    return area;
}

Pixels cropped(const Pixels& source, const Rect& area)
{
    Pixels part(area.size(), white.argb());
    const Rect shared = area.intersected(source.rect());
    for (int y = shared.top; y < shared.bottom; ++y) {
        for (int x = shared.left; x < shared.right; ++x)
            part.at(x - area.left, y - area.top) = source.at(x, y);
    }
    return part;
}

Rect inkedBounds(const Pixels& pixels)
{
    Rect bounds{pixels.size.width, pixels.size.height, 0, 0};
    for (int y = 0; y < pixels.size.height; ++y) {
        for (int x = 0; x < pixels.size.width; ++x) {
            if (pixels.at(x, y) >> 24 != 0 && Color::fromArgb(pixels.at(x, y)) != white)
                bounds = bounds.united(Rect::at({x, y}, {1, 1}));
        }
    }
    return bounds.isEmpty() ? Rect{} : bounds;
}

} // namespace footlight::runtime
