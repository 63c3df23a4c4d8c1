#pragma once

#include "model/draw/Quad.h"

#include <optional>
#include <span>

/// The kernels that put pixels on pixels. Each is written once, and runs with the widest vector instructions that the
/// processor has. All of those give the same pixels.
namespace footlight::draw {

/// Some pixels of a row, and as many to put on them.
struct Run {
    std::uint32_t* target;
    const std::uint32_t* source;
    int count;
};

/// Runs of one length, one under another.
struct Block {
    Run first;
    std::size_t rows;
    std::ptrdiff_t targetStride;
    std::ptrdiff_t sourceStride;

    std::size_t size() const { return rows; }
    Run operator[](std::size_t row) const
    {
        const auto down = static_cast<std::ptrdiff_t>(row);
        return {first.target + down * targetStride, first.source + down * sourceStride, first.count};
    }
};

/// Whether the paint leaves opaque pixels as they are.
inline bool isPlain(const Paint& paint)
{
    return paint.opacity == 255 && !paint.tint.changesColors() && !readsDestination(paint.ink);
}

/// With no paint, the target's pixels are replaced.
void blend(std::span<const Run> runs, const Paint* paint);
void blend(const Block& block, const Paint* paint);

/// How imaging Lingo puts straight pixels on straight pixels. Scripts can read the result, so it is rounded exactly.
struct StraightPaint {
    Ink ink = Ink::Copy;
    int opacity = 255;
    bool usesSourceAlpha = true;
    std::optional<Color> leftOut;
};

void blendStraight(std::span<const Run> runs, const StraightPaint& paint);

void fillRows(const Surface& surface, const Rect& area, std::uint32_t pixel);
void premultiply(Run run);
void unpremultiply(Run run);
bool areOpaque(std::span<const std::uint32_t> pixels);

} // namespace footlight::draw
