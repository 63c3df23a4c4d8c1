#include "model/compose/Transitions.h"

#include "model/compose/TransitionPieces.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace footlight::compose {

namespace {

/// A cell's turn to change is a number of this many bits.
constexpr int turnBits = 10;
constexpr std::uint32_t turnCount = 1U << turnBits;

/// Bits that look random, and are always the same for a number.
std::uint32_t scatteredBits(std::uint32_t number)
{
    std::uint32_t bits = (number + 1) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca77U;
    bits = (bits ^ bits >> 13) * 0x9e3779b1U;
    return bits ^ bits >> 16;
}

/// The order of an 8 by 8 ordered dither, in which each cell is far from those just before it.
std::uint32_t patternedTurn(std::uint32_t column, std::uint32_t row)
{
    const auto spread = [](std::uint32_t bits) { return (bits & 1) << 4 | (bits & 2) << 1 | (bits & 4) >> 2; };
    return (spread(column ^ row) << 1 | spread(row)) << (turnBits - 6);
}

/// Says for each cell of a dissolve which bits of its pixels are the new picture's. Working that out for every cell of
/// a large stage would be too slow, so each row is some stretch of one table.
class DissolveMask {
public:
    DissolveMask(TransitionFamily family, std::uint32_t columns, double progress)
        : m_isPatterned(family == TransitionFamily::Patterns)
        , m_columns(columns)
        , m_table(m_isPatterned ? patternSide * columns : rowStarts + columns)
    {
        const auto now = static_cast<std::uint32_t>(progress * turnCount);
        const auto ifDue = [now](std::uint32_t turn, std::uint32_t bits) { return turn % turnCount < now ? bits : 0; };
        for (std::uint32_t index = 0; index < m_table.size(); ++index) {
            const std::uint32_t turns
                = m_isPatterned ? patternedTurn(index % columns, index / columns) : scatteredBits(index);
            m_table[index]
                = family == TransitionFamily::Bits
                      ? ifDue(turns, 0xffff0000) | ifDue(turns >> turnBits, 0xff00) | ifDue(turns >> 2 * turnBits, 0xff)
                      : ifDue(turns, ~0U);
        }
    }

    const std::uint32_t* row(std::uint32_t number) const
    {
        return &m_table[m_isPatterned ? number % patternSide * m_columns : scatteredBits(number) % rowStarts];
    }

private:
    static constexpr std::size_t patternSide = 8;
    static constexpr std::size_t rowStarts = 32768;

    bool m_isPatterned;
    std::size_t m_columns;
    std::vector<std::uint32_t> m_table;
};

/// The `pixels` of the old picture, with the cells whose turn has come taken from the new one.
draw::SharedTexture dissolved(const TransitionEnds& ends, const Rect& pixels, const TransitionType& type, int chunk,
                              double progress)
{
    constexpr int smallestBox = 16;
    const int side = type.family == TransitionFamily::Boxes ? smallestBox + chunk - 1 : chunk;
    const double cellPixels = 1.0 * side * ends.to->size().width / ends.stage.width;
    const auto cellAt = [&](int pixel, int chunks) {
        return chunks == 0 ? 0 : static_cast<int>((pixel + 0.5) / (cellPixels * chunks));
    };
    std::vector<int> columns(pixels.width());
    for (int x = 0; x < pixels.width(); ++x)
        columns[x] = cellAt(x, type.direction.x);

    const DissolveMask mask(type.family, columns.back() + 1, progress);
    return draw::makeTexture(pixels.size(), [&](const draw::Surface& surface) {
        for (int y = 0; y < pixels.height(); ++y) {
            const std::uint32_t* cells = mask.row(cellAt(y, type.direction.y));
            const std::uint32_t* old = ends.from->row(pixels.top + y) + pixels.left;
            const std::uint32_t* fresh = ends.to->row(pixels.top + y) + pixels.left;
            std::uint32_t* mixed = surface.row(y);
            for (std::size_t x = 0; x < columns.size(); ++x)
                mixed[x] = old[x] ^ ((old[x] ^ fresh[x]) & cells[columns[x]]);
        }
    });
}

} // namespace

std::vector<draw::Quad> quadsOfTransition(const TransitionEnds& ends, const movie::Transition& transition,
                                          double progress)
{
    const Rect all = ends.to->rect();
    const Rect area = ends.area.intersected(Rect::at({}, ends.stage));
    const Rect pixels
        = Transform::fitting(RectF::of(Rect::at({}, ends.stage)), RectF::of(all)).bounds(RectF::of(area)).snapped();
    std::vector<draw::Quad> quads{{ends.to, all, {}, all}};
    if (progress >= 1 || pixels.isEmpty())
        return quads;
    quads.push_back({ends.from, pixels, {}, pixels});
    if (!(progress > 0))
        return quads;

    const TransitionType& type = transitionType(transition.type);
    const int chunk = std::clamp(transition.chunkSize, 1, movie::maxChunkSize);
    const std::vector<TransitionPiece> pieces = transitionPieces(type, area.size(), chunk, progress);
    if (type.family == TransitionFamily::Fade)
        quads.push_back({ends.to, pixels, {}, pixels, {.opacity = toCoordinate(255 * progress)}});
    else if (pieces.empty())
        quads.push_back({dissolved(ends, pixels, type, chunk, progress), Rect::at({}, pixels.size()),
                         Transform::shift(pixels.topLeft()), pixels});
    const Transform toPixels = Transform::fitting(RectF::of(Rect::at({}, area.size())), RectF::of(pixels));
    for (const TransitionPiece& piece : pieces) {
        const Rect source = toPixels.bounds(RectF::of(piece.source)).snapped();
        const Rect target = toPixels.bounds(RectF::of(piece.target)).snapped();
        const bool isScaled = piece.target.size() != piece.source.size();
        if (!source.isEmpty() && !target.isEmpty()) {
            quads.push_back({piece.isNew ? ends.to : ends.from, source.intersected(pixels),
                             isScaled ? Transform::fitting(RectF::of(source), RectF::of(target))
                                      : Transform::shift(target.topLeft() - source.topLeft()),
                             pixels});
        }
    }
    return quads;
}

} // namespace footlight::compose
