#include "model/runtime/imaging/Compositing.h"

#include "model/draw/Blending.h"

#include <algorithm>
#include <cmath>

namespace footlight::runtime {

namespace {

/// Puts rows of a source on a target.
class RowCopier {
public:
    RowCopier(const Pixels& source, const CopyStyle& style)
        : m_source(source)
        , m_style(style)
        , m_tint(style.ink.tint())
        , m_isTinted(m_tint.changesColors())
    {
    }

    /// From pixels that follow one another in the source, and lie inside it.
    void copyRun(std::uint32_t* target, Point from, int count)
    {
        if (needsPreparing())
            return copyFrom(target, count, [from](int index) { return from + Point{index, 0}; });
        const draw::Run run{target, &m_source.argb[static_cast<std::size_t>(from.y) * m_source.size.width + from.x],
                            count};
        draw::blendStraight({&run, 1}, {m_style.ink.ink, m_style.opacity, m_style.usesSourceAlpha, leftOut()});
    }

    /// `place(index)` says where in the source each comes from. One from outside it leaves the target as it is.
    template <typename Place>
    void copyFrom(std::uint32_t* target, int count, Place place)
    {
        m_row.resize(count);
        const Rect inside = m_source.rect();
        const std::uint32_t forcedAlpha = m_style.usesSourceAlpha ? 0 : opaqueAlpha;
        const bool prepares = needsPreparing();
        const std::uint32_t* source = m_source.argb.data();
        std::uint32_t* row = m_row.data();
        for (int index = 0; index < count; ++index) {
            const Point from = place(index);
            row[index]
                = inside.contains(from) ? source[std::ptrdiff_t{from.y} * inside.right + from.x] | forcedAlpha : 0;
        }
        for (int index = 0; prepares && index < count; ++index)
            row[index] = prepared(row[index], place(index));
        const draw::Run run{target, m_row.data(), count};
        draw::blendStraight(
            {&run, 1}, {m_style.ink.ink, prepares ? 255 : m_style.opacity, true, prepares ? std::nullopt : leftOut()});
    }

private:
    bool needsPreparing() const { return m_isTinted || m_style.mask; }

    std::optional<Color> leftOut() const
    {
        return m_style.ink.ink == Ink::BackgroundTransparent ? std::optional(m_style.ink.background) : std::nullopt;
    }

    std::uint32_t prepared(std::uint32_t pixel, Point from) const
    {
        const Color color = Color::fromArgb(pixel);
        std::uint32_t alpha = color == leftOut() ? 0 : (pixel >> 24) * m_style.opacity / 255;
        if (const Point inMask = from - m_style.maskOffset; m_style.mask)
            alpha = m_style.mask->rect().contains(inMask)
                        ? alpha * darknessOf(m_style.mask->at(inMask.x, inMask.y)) / 255
                        : 0;
        return alpha << 24 | ((m_isTinted ? m_tint.apply(color).argb() : pixel) & ~opaqueAlpha);
    }

    const Pixels& m_source;
    const CopyStyle& m_style;
    Tint m_tint;
    bool m_isTinted;
    std::vector<std::uint32_t> m_row;
};

/// One of a quad's two halves, each of which maps evenly.
class Triangle {
public:
    /// The pixels of a row whose centers lie in it, and where they come from.
    struct Crossing {
        int left = 0;
        int right = 0;
        PointF first; ///< For column 0, as fractions of the source's width and height.
        PointF step;
    };

    /// The opposite half counts from the source's bottom right.
    Triangle(PointF corner, PointF across, PointF down, bool isOpposite)
        : m_isOpposite(isOpposite)
    {
        const Transform sides{
            across.x - corner.x, across.y - corner.y, down.x - corner.x, down.y - corner.y, corner.x, corner.y};
        m_toSides = sides.inverted().value_or(Transform{0, 0, 0, 0, -1, -1});
    }

    Crossing crossing(int y) const
    {
        constexpr double slack = 1e-9;
        const PointF first = m_toSides.map({0.5, y + 0.5});
        const PointF step{m_toSides.m11, m_toSides.m12};
        Crossing found{-maxCoordinate, maxCoordinate, m_isOpposite ? PointF{1, 1} - first : first,
                       m_isOpposite ? PointF() - step : step};
        // Neither fraction is below 0, and their sum is not above 1.
        for (const auto& [start, slope] :
             {std::pair(first.x, step.x), {first.y, step.y}, {1 - first.x - first.y, -step.x - step.y}}) {
            if (slope > 0)
                found.left = std::max(found.left, -floorCoordinate((start + slack) / slope));
            else if (slope < 0)
                found.right = std::min(found.right, floorCoordinate((start + slack) / -slope) + 1);
            else if (start + slack < 0)
                return {};
        }
        return found.left < found.right ? found : Crossing();
    }

private:
    Transform m_toSides;
    bool m_isOpposite;
};

} // namespace

int darknessOf(std::uint32_t pixel)
{
    return 255 - Color::fromArgb(pixel).gray();
}

std::uint32_t maskPixel(int darkness)
{
    const auto level = static_cast<std::uint8_t>(255 - darkness);
    return Color{level, level, level}.argb();
}

Rect copyPixels(Pixels& target, const Rect& to, const Pixels& source, const Rect& from, const CopyStyle& style)
{
    const Rect area = from.isEmpty() ? Rect{} : to.intersected(target.rect());
    RowCopier copier(source, style);
    // Each target pixel takes the source pixel under its center.
    const auto scaled = [](int offset, int sourceExtent, int targetExtent) {
        return sourceExtent == targetExtent
                   ? offset
                   : static_cast<int>((2 * std::int64_t{offset} + 1) * sourceExtent / (2 * std::int64_t{targetExtent}));
    };
    std::vector<int> columns(from.width() == to.width() ? 0 : area.width());
    for (int index = 0; index < std::ssize(columns); ++index)
        columns[index] = from.left + scaled(area.left + index - to.left, from.width(), to.width());
    for (int y = area.top; y < area.bottom; ++y) {
        const int sourceY = from.top + scaled(y - to.top, from.height(), to.height());
        const int shift = from.left - to.left;
        if (!columns.empty()) {
            copier.copyFrom(&target.at(area.left, y), area.width(),
                            [&](int index) { return Point{columns[index], sourceY}; });
        } else if (const Rect run
                   = Rect::at({area.left + shift, sourceY}, {area.width(), 1}).intersected(source.rect());
                   !run.isEmpty()) {
            copier.copyRun(&target.at(run.left - shift, y), run.topLeft(), run.width());
        }
    }
    return area;
}

Rect copyPixels(Pixels& target, const Quad& to, const Pixels& source, const Rect& from, const CopyStyle& style)
{
    const auto around
        = [](PointF corner) { return Rect::at({toCoordinate(corner.x) - 1, toCoordinate(corner.y) - 1}, {2, 2}); };
    const Rect bounds = around(to[0]).united(around(to[1])).united(around(to[2])).united(around(to[3]));
    const Rect area = from.isEmpty() ? Rect{} : bounds.intersected(target.rect());
    RowCopier copier(source, style);
    const auto step
        = [](double fraction, int extent) { return std::clamp(static_cast<int>(fraction * extent), 0, extent - 1); };
    const auto copyPart = [&](const Triangle::Crossing& row, int y, int left, int right) {
        left = std::max(left, area.left);
        const int count = std::min(right, area.right) - left;
        if (count <= 0)
            return;
        copier.copyFrom(&target.at(left, y), count, [step, from, row, left](int index) {
            const double x = left + index;
            return from.topLeft()
                   + Point{step(row.first.x + x * row.step.x, from.width()),
                           step(row.first.y + x * row.step.y, from.height())};
        });
    };
    const Triangle first(to[0], to[1], to[3], false);
    const Triangle second(to[2], to[3], to[1], true);
    for (int y = area.top; y < area.bottom; ++y) {
        const Triangle::Crossing one = first.crossing(y);
        const Triangle::Crossing other = second.crossing(y);
        copyPart(one, y, one.left, one.right);
        copyPart(other, y, other.left, std::min(other.right, one.left));
        copyPart(other, y, std::max(other.left, one.right), other.right);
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
