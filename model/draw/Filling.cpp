#include "model/draw/Filling.h"

#include <cmath>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/draw/Filling.cpp"
#include <hwy/foreach_target.h>

#include "model/draw/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace footlight::draw::HWY_NAMESPACE {

/// A wholly covered pixel has a sum of 1 shifted by this. Whole numbers add up the same in any order.
constexpr int coverBits = 15;

/// Each lane with all those before it added.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> runningSums(Tag tag, hn::Vec<Tag> values)
{
    values = Add(values, hn::ShiftLeftLanes<1>(tag, values));
    values = Add(values, hn::ShiftLeftLanes<2>(tag, values));
    if constexpr (hn::MaxLanes(Tag()) > 4)
        values = Add(values, ConcatLowerLower(tag, hn::Broadcast<3>(values), Zero(tag)));
    return values;
}

template <typename Tag>
HWY_INLINE hn::Vec<Tag> lastInAll(Tag tag, hn::Vec<Tag> values)
{
    if constexpr (hn::MaxLanes(Tag()) > 4)
        values = ConcatUpperUpper(tag, values, values);
    return hn::Broadcast<3>(values);
}

HWY_INLINE LevelLanes asWeightPairs(IntLanes weights)
{
    return BitCast(asLevels, shuffled<0x01000100>(BitCast(asPixels, Min(weights, Set(asInts, (1 << coverBits) - 1)))));
}

struct PlainColor {
    Channels color;

    HWY_INLINE Channels at(int, int) const { return color; }
};

struct Gradient {
    const Brush& brush;

    HWY_INLINE Channels at(int x, int y) const
    {
        const Transform& map = brush.toRamp;
        const FloatLanes columns = Add(Iota(asFloats, 0.5F), Set(asFloats, static_cast<float>(x)));
        const auto perColumn = [](double value) { return static_cast<float>(value); };
        FloatLanes way = Add(Mul(columns, Set(asFloats, perColumn(map.m11))),
                             Set(asFloats, perColumn(map.m21 * (y + 0.5) + map.dx)));
        if (brush.kind == Brush::Kind::Radial) {
            const FloatLanes aside = Add(Mul(columns, Set(asFloats, perColumn(map.m12))),
                                         Set(asFloats, perColumn(map.m22 * (y + 0.5) + map.dy)));
            way = Sqrt(Add(Mul(way, way), Mul(aside, aside)));
        }
        way = Min(Max(way, Zero(asFloats)), Set(asFloats, 0.99999F));
        const IntLanes whole = Set(asInts, 1 << coverBits);
        const IntLanes halves
            = And(ConvertTo(asInts, Mul(way, Set(asFloats, static_cast<float>(brush.cycles << (coverBits + 1))))),
                  Set(asInts, (2 << coverBits) - 1));
        const auto isFirstHalf = RebindMask(asPixels, Lt(halves, whole));
        const PixelLanes end = IfThenElse(isFirstHalf, Set(asPixels, brush.colors[0]), Set(asPixels, brush.colors[2]));
        return mixed(split(Set(asPixels, brush.colors[1])), split(end), asWeightPairs(Abs(Sub(halves, whole))));
    }
};

template <bool IsEvenOdd, typename Colors>
HWY_INLINE void paintRows(const Surface& rows, int top, std::int32_t* cells, std::ptrdiff_t stride, const Colors colors)
{
    const IntLanes whole = Set(asInts, 1 << coverBits);
    for (int y = 0; y < rows.size.height; ++y, cells += stride) {
        std::uint32_t* row = rows.row(y);
        IntLanes carried = Zero(asInts);
        // The last vector may reach into the next row, but covers nothing there.
        for (int x = 0; x < rows.size.width; x += lanes) {
            const IntLanes sums = Add(runningSums(asInts, LoadU(asInts, cells + x)), carried);
            carried = lastInAll(asInts, sums);
            StoreU(Zero(asInts), asInts, cells + x);
            if (AllTrue(asInts, Eq(sums, Zero(asInts))))
                continue;
            const IntLanes cover
                = IsEvenOdd ? Sub(whole, Abs(Sub(And(sums, Set(asInts, (2 << coverBits) - 1)), whole))) : Abs(sums);
            const PixelLanes source = joined(scaled(colors.at(x, top + y), asWeightPairs(cover)));
            StoreU(Add(source, joined(scaled(split(LoadU(asPixels, row + x)), alphaWeights(Not(source))))), asPixels,
                   row + x);
        }
        cells[rows.size.width] = cells[rows.size.width + 1] = 0;
    }
}

/// Leaves the cells empty.
void paintCellsKernel(const Surface& rows, int top, std::int32_t* cells, std::ptrdiff_t stride, const Region& region)
{
    const PlainColor color{split(Set(asPixels, region.brush.colors[0]))};
    if (region.brush.kind != Brush::Kind::Solid)
        paintRows<true>(rows, top, cells, stride, Gradient{region.brush});
    else if (region.isEvenOdd)
        paintRows<true>(rows, top, cells, stride, color);
    else
        paintRows<false>(rows, top, cells, stride, color);
}

} // namespace footlight::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace footlight::draw {

HWY_EXPORT(paintCellsKernel);

namespace {

constexpr float wholeCover = 1 << 15;

/// Some rows of cells. A cell holds how much more of its pixel is covered than of the one to its left.
struct Cells {
    std::int32_t* first;
    std::ptrdiff_t stride;
    float width;
    int top;
    int bottom;

    /// Of an edge that crosses part of one row, and covers so much of the row's height.
    static void addCrossing(std::int32_t* row, float left, float right, std::int32_t cover)
    {
        const auto height = static_cast<float>(cover);
        int column = static_cast<int>(left);
        float end = static_cast<float>(column + 1);
        if (right <= end) {
            const auto own = static_cast<std::int32_t>(height * (end - 0.5F * (left + right)));
            row[column] += own;
            row[column + 1] += cover - own;
            return;
        }
        const float perColumn = height / (right - left);
        auto before = static_cast<std::int32_t>(0.5F * perColumn * (end - left) * (end - left));
        row[column++] += before;
        for (; end + 1 < right; ++end, ++column) {
            const auto covered = static_cast<std::int32_t>(perColumn * (end + 0.5F - left));
            row[column] += covered - std::exchange(before, covered);
        }
        const auto rest = static_cast<std::int32_t>(0.5F * perColumn * (right - end) * (right - end));
        row[column] += cover - rest - before;
        row[column + 1] += rest;
    }

    /// It must lie between the left and right sides.
    void addWithin(Region::Edge edge) const
    {
        const bool rises = edge.fromY > edge.toY;
        if (rises)
            edge = {edge.toX, edge.toY, edge.fromX, edge.fromY};
        float y = std::max(edge.fromY, static_cast<float>(top));
        const float end = std::min(edge.toY, static_cast<float>(bottom));
        if (y >= end)
            return;
        const float slope = (edge.toX - edge.fromX) / (edge.toY - edge.fromY);
        const auto xAt
            = [&](float height) { return std::min(std::max(0.0F, edge.fromX + (height - edge.fromY) * slope), width); };
        // Heights are rounded alike for all edges that meet, so each row's cells add up to nothing.
        const auto levelOf = [](float height) { return static_cast<std::int32_t>(height * wholeCover); };
        float x = xAt(y);
        for (int row = static_cast<int>(y); y < end; ++row) {
            const float nextY = std::min(static_cast<float>(row + 1), end);
            const float nextX = xAt(nextY);
            const std::int32_t cover = levelOf(nextY) - levelOf(y);
            addCrossing(first + (row - top) * stride, std::min(x, nextX), std::max(x, nextX), rises ? -cover : cover);
            x = nextX;
            y = nextY;
        }
    }

    /// What lies beyond a side is laid along it.
    void add(const Region::Edge& edge) const
    {
        for (const float side : {0.0F, width}) {
            if ((edge.fromX < side && edge.toX > side) || (edge.fromX > side && edge.toX < side)) {
                const float y = edge.fromY + (edge.toY - edge.fromY) * ((side - edge.fromX) / (edge.toX - edge.fromX));
                add({edge.fromX, edge.fromY, side, y});
                return add({side, y, edge.toX, edge.toY});
            }
        }
        addWithin(edge);
    }
};

} // namespace

void Region::addOutline(std::span<const PointF> points, const Transform& map)
{
    if (points.empty())
        return;
    const auto mapped = [&](PointF point) {
        const PointF place = map.map(point);
        const auto held = [](double value) {
            return static_cast<float>(std::min<double>(maxCoordinate, std::max<double>(-maxCoordinate, value)));
        };
        return std::pair(held(place.x), held(place.y));
    };
    std::pair from = mapped(points.back());
    for (const PointF point : points) {
        const std::pair to = mapped(point);
        edges.push_back({from.first, from.second, to.first, to.second});
        from = to;
    }
}

SharedTexture filled(Size size, std::span<const Region> regions)
{
    // A band's cells stay in a processor's own cache.
    constexpr int bandCells = 32 * 1024;
    const int stride = size.width + Texture::slack;
    const int bandRows = std::min(std::max(bandCells / stride, 16), size.height);
    std::vector<std::int32_t> cells(static_cast<std::size_t>(stride) * bandRows);
    return makeTexture(size, [&](const Surface& surface) {
        std::fill_n(surface.pixels, static_cast<std::size_t>(size.width) * size.height, 0);
        for (int top = 0; top < size.height; top += bandRows) {
            const Cells band{cells.data(), stride, static_cast<float>(size.width), top,
                             std::min(top + bandRows, size.height)};
            for (const Region& region : regions) {
                for (const Region::Edge& edge : region.edges)
                    band.add(edge);
                if (!region.edges.empty())
                    HWY_DYNAMIC_DISPATCH(paintCellsKernel)(
                        {surface.row(top), {size.width, band.bottom - top}, surface.stride}, top, cells.data(), stride,
                        region);
            }
        }
    });
}

} // namespace footlight::draw
#endif
