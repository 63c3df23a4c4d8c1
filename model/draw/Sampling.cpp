#include "model/draw/Sampling.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/draw/Sampling.cpp"
#include <hwy/foreach_target.h>

#include "model/draw/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace footlight::draw::HWY_NAMESPACE {

/// Places in a texture have this many bits of fraction, which are then a weight.
constexpr int fractionBits = 15;
constexpr float wholePixel = 1 << fractionBits;
constexpr int fullWeight = (1 << fractionBits) - 1;
/// How many pixels are worked on at a time. Their buffers fit the nearest cache.
constexpr int batchPixels = 512;

/// One direction of the texture, as the target's pixels see it. Places count from the center of the texture's pixel 0.
struct Axis {
    FloatLanes least;
    FloatLanes most;
    FloatLanes zoom; ///< Target pixels to a texture pixel.
    float perColumn;
    double perRow;
    double atOrigin;

    static HWY_INLINE Axis of(double perColumn, double perRow, double offset, int first, int end)
    {
        const double zoom = 1 / std::sqrt(perColumn * perColumn + perRow * perRow);
        return {Set(asFloats, static_cast<float>(first) * wholePixel),
                Set(asFloats, static_cast<float>(end - 1) * wholePixel),
                Set(asFloats, static_cast<float>(zoom)),
                static_cast<float>(perColumn * wholePixel),
                perRow * wholePixel,
                (offset + (perColumn + perRow) / 2 - 0.5) * wholePixel};
    }

    HWY_INLINE FloatLanes startOf(int row) const { return Set(asFloats, static_cast<float>(atOrigin + perRow * row)); }
    HWY_INLINE FloatLanes at(FloatLanes start, FloatLanes columns) const
    {
        return Add(start, Mul(columns, Set(asFloats, perColumn)));
    }
    HWY_INLINE IntLanes within(FloatLanes places) const { return NearestInt(Min(Max(places, least), most)); }

    HWY_INLINE IntLanes weights(IntLanes places, bool isCrisp) const
    {
        const IntLanes fractions = And(places, Set(asInts, fullWeight));
        if (!isCrisp)
            return fractions;
        // Only the target pixel that lies on the border of two texture pixels mixes them.
        const FloatLanes half = Set(asFloats, wholePixel / 2);
        return asWeights(Add(Mul(Sub(ConvertTo(asFloats, fractions), half), Max(zoom, Set(asFloats, 1))), half));
    }

    /// How much of each target pixel lies between the two edges.
    HWY_INLINE IntLanes coverage(FloatLanes places) const
    {
        const FloatLanes half = Set(asFloats, wholePixel / 2);
        const FloatLanes pastFirst = Min(Mul(Add(Sub(places, least), half), zoom), half);
        const FloatLanes beforeLast = Min(Mul(Add(Sub(most, places), half), zoom), half);
        return asWeights(Add(pastFirst, beforeLast));
    }

    static HWY_INLINE IntLanes asWeights(FloatLanes amounts)
    {
        return NearestInt(Min(Max(amounts, Zero(asFloats)), Set(asFloats, fullWeight)));
    }
};

/// The same in whole numbers. They wrap around far from the quad, and come right again within it.
struct WholeAxis {
    PixelLanes ramp;
    PixelLanes step; ///< From one vector to the next.
    IntLanes least;
    IntLanes most;
    std::uint32_t perColumn;
    std::uint32_t perRow;
    std::uint32_t atOrigin;

    static HWY_INLINE WholeAxis of(const Axis& axis)
    {
        const auto whole = [](double value) {
            return std::abs(value) < 1e18
                       ? static_cast<std::uint32_t>(static_cast<std::int64_t>(std::floor(value + 0.5)))
                       : 0;
        };
        const std::uint32_t perColumn = whole(axis.perColumn);
        return {Mul(Iota(asPixels, 0), Set(asPixels, perColumn)),
                Set(asPixels, perColumn * lanes),
                NearestInt(axis.least),
                NearestInt(axis.most),
                perColumn,
                whole(axis.perRow),
                whole(axis.atOrigin)};
    }

    HWY_INLINE PixelLanes at(std::uint32_t row, std::uint32_t column) const
    {
        return Add(ramp, Set(asPixels, atOrigin + perRow * row + perColumn * column));
    }
    HWY_INLINE IntLanes within(PixelLanes places) const { return Min(Max(BitCast(asInts, places), least), most); }
};

HWY_INLINE LevelLanes lowWeights(IntLanes weights)
{
    return BitCast(asLevels, shuffled<0x01000100>(BitCast(asPixels, weights)));
}

HWY_INLINE LevelLanes highWeights(IntLanes weights)
{
    return BitCast(asLevels, shuffled<0x03020302>(BitCast(asPixels, weights)));
}

/// Four pixels from each of the offsets 0, 4, 8 and so on, side by side.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> loadFours(Tag tag, const std::uint32_t* row, const std::int32_t* offsets)
{
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        return LoadU(tag, row + *offsets);
    } else {
        const hn::Half<Tag> half;
        return Combine(tag, loadFours(half, row, offsets + hn::MaxLanes(half)), loadFours(half, row, offsets));
    }
}

/// Pixels, and those to their right.
struct Neighbors {
    PixelLanes left;
    PixelLanes right;

    /// Plain loads and shuffles are quicker than the processors' own gathers.
    static HWY_INLINE Neighbors at(const std::uint32_t* row, const std::int32_t* offsets)
    {
        const hn::Repartition<std::uint64_t, decltype(asPixels)> asPairs;
        const auto low = BitCast(
            asPairs, InterleaveLower(loadFours(asPixels, row, offsets), loadFours(asPixels, row, offsets + 1)));
        const auto high = BitCast(
            asPairs, InterleaveLower(loadFours(asPixels, row, offsets + 2), loadFours(asPixels, row, offsets + 3)));
        return {BitCast(asPixels, InterleaveLower(low, high)), BitCast(asPixels, InterleaveUpper(asPairs, low, high))};
    }

    static HWY_INLINE Neighbors along(const std::uint32_t* row)
    {
        return {LoadU(asPixels, row), LoadU(asPixels, row + 1)};
    }

    HWY_INLINE Channels mix(LevelLanes weights) const { return mixed(split(left), split(right), weights); }
};

HWY_INLINE FloatLanes countingFrom(int first)
{
    return Add(Iota(asFloats, 0), Set(asFloats, static_cast<float>(first)));
}

constexpr int inWholeVectors(int count)
{
    return (count + lanes - 1) / lanes * lanes;
}

/// Draws a turned quad in two passes over many rows: where each pixel lies, and then what is there.
template <bool IsCrisp, bool NeedsCoverage>
class TurnedRows {
public:
    HWY_INLINE TurnedRows(const Sampling& sampling, RunBatch& batch)
        : m_across(Axis::of(sampling.toTexture.m11, sampling.toTexture.m21, sampling.toTexture.dx, sampling.source.left,
                            sampling.source.right))
        , m_down(Axis::of(sampling.toTexture.m12, sampling.toTexture.m22, sampling.toTexture.dy, sampling.source.top,
                          sampling.source.bottom))
        , m_stride(Set(asInts, sampling.texture->size().width))
        , m_sampling(sampling)
        , m_batch(batch)
    {
    }

    HWY_INLINE void add(std::uint32_t* row, int y, int left, int count)
    {
        if (m_batch.isFull() || m_count + count > batchPixels)
            flush();
        const int end = m_count + inWholeVectors(count);
        if constexpr (NeedsCoverage)
            placeSoftly(y - m_sampling.origin.y, left - m_sampling.origin.x, end);
        else
            place(y - m_sampling.origin.y, left - m_sampling.origin.x, end);
        m_batch.add({row + left, m_pixels + m_count, count});
        m_count = end;
    }

    HWY_NOINLINE void flush()
    {
        const int count = m_count;
        const std::uint32_t* upper = m_sampling.texture->row(0);
        const std::uint32_t* lower = m_sampling.texture->row(1);
        for (std::ptrdiff_t at = 0; at < count; at += lanes) {
            const IntLanes weights = Load(asInts, m_weights + at);
            const LevelLanes across = lowWeights(weights);
            Channels result = mixed(Neighbors::at(upper, m_offsets + at).mix(across),
                                    Neighbors::at(lower, m_offsets + at).mix(across), highWeights(weights));
            if constexpr (NeedsCoverage) {
                const IntLanes coverage = Load(asInts, m_coverage + at);
                result = scaled(result, MulFixedPoint15(lowWeights(coverage), highWeights(coverage)));
            }
            Store(joined(result), asPixels, m_pixels + at);
        }
        m_batch.flush();
        m_count = 0;
    }

private:
    HWY_INLINE void note(std::ptrdiff_t at, IntLanes u, IntLanes v)
    {
        Store(Add(Mul(hn::ShiftRight<fractionBits>(v), m_stride), hn::ShiftRight<fractionBits>(u)), asInts,
              m_offsets + at);
        Store(Or(m_across.weights(u, IsCrisp), hn::ShiftLeft<16>(m_down.weights(v, IsCrisp))), asInts, m_weights + at);
    }

    HWY_INLINE void placeSoftly(int row, int column, int end)
    {
        const FloatLanes firstU = m_across.startOf(row);
        const FloatLanes firstV = m_down.startOf(row);
        FloatLanes columns = countingFrom(column);
        for (std::ptrdiff_t at = m_count; at < end; at += lanes, columns = Add(columns, Set(asFloats, lanes))) {
            const FloatLanes u = m_across.at(firstU, columns);
            const FloatLanes v = m_down.at(firstV, columns);
            note(at, m_across.within(u), m_down.within(v));
            Store(Or(m_across.coverage(u), hn::ShiftLeft<16>(m_down.coverage(v))), asInts, m_coverage + at);
        }
    }

    /// Whole numbers are quicker. They drift by a thirtieth of a texture pixel across a screen, which only an edge
    /// shows.
    HWY_INLINE void place(int row, int column, int end)
    {
        PixelLanes u = m_wholeAcross.at(row, column);
        PixelLanes v = m_wholeDown.at(row, column);
        for (std::ptrdiff_t at = m_count; at < end;
             at += lanes, u = Add(u, m_wholeAcross.step), v = Add(v, m_wholeDown.step))
            note(at, m_wholeAcross.within(u), m_wholeDown.within(v));
    }

    Axis m_across;
    Axis m_down;
    WholeAxis m_wholeAcross = WholeAxis::of(m_across);
    WholeAxis m_wholeDown = WholeAxis::of(m_down);
    IntLanes m_stride;
    HWY_ALIGN std::int32_t m_offsets[batchPixels];
    HWY_ALIGN std::int32_t m_weights[batchPixels];
    HWY_ALIGN std::int32_t m_coverage[batchPixels];
    HWY_ALIGN std::uint32_t m_pixels[batchPixels];
    const Sampling& m_sampling;
    RunBatch& m_batch;
    int m_count = 0;
};

/// Where `across * u + down * v` lies between two limits, for the place u, v in the texture.
struct Strip {
    float toLeast;
    float toMost;
    float perRow;
    float columns; ///< To a unit of the sum.

    static Strip of(const Transform& map, int across, int down, double least, double most, double targetPixelsOut)
    {
        const double perColumn = across * map.m11 + down * map.m12;
        const double perRow = across * map.m21 + down * map.m22;
        const double offset = across * map.dx + down * map.dy + perRow / 2;
        // A little wide, so that neither rounding nor drift can cut a pixel that shows.
        const double reach = targetPixelsOut * std::sqrt(perColumn * perColumn + perRow * perRow) + 0.1;
        return {static_cast<float>(least - reach - offset), static_cast<float>(most + reach - offset),
                static_cast<float>(perRow), static_cast<float>(1 / (std::abs(perColumn) < 1e-9 ? 1e-9 : perColumn))};
    }

    /// Narrows a range of columns in each of some rows.
    HWY_INLINE void narrow(FloatLanes rows, FloatLanes& first, FloatLanes& end) const
    {
        const FloatLanes passed = Mul(rows, Set(asFloats, perRow));
        const FloatLanes one = Mul(Sub(Set(asFloats, toLeast), passed), Set(asFloats, columns));
        const FloatLanes other = Mul(Sub(Set(asFloats, toMost), passed), Set(asFloats, columns));
        first = Max(first, Min(one, other));
        end = Min(end, Max(one, other));
    }
};

template <bool IsCrisp, bool NeedsCoverage>
HWY_NOINLINE void drawTurnedRows(const Sampling& sampling, const Surface& target, const Rect& area, RunBatch& batch)
{
    const Transform& map = sampling.toTexture;
    // A soft edge reaches half a target pixel out. A clear one ends at the center of the texture's last pixel.
    const RectF source = RectF::of(sampling.source).grown(NeedsCoverage ? 0 : -0.5);
    const double reach = NeedsCoverage ? 0.5 : 0;
    // A pixel's color spreads one further along each axis. A soft edge's can spread more, so diagonals do not limit it.
    const auto [leastSum, mostSum, leastDifference, mostDifference] = sampling.texture->diagonals();
    const Strip strips[]
        = {Strip::of(map, 1, 0, source.left, source.right, reach),
           Strip::of(map, 0, 1, source.top, source.bottom, reach), Strip::of(map, 1, 1, leastSum - 1, mostSum + 3, 0),
           Strip::of(map, 1, -1, leastDifference - 2, mostDifference + 2, 0)};
    const IntLanes leftmost = Set(asInts, area.left);
    const IntLanes rightmost = Set(asInts, area.right);
    const FloatLanes toColumn = Set(asFloats, static_cast<float>(sampling.origin.x) + 0.5F);
    TurnedRows<IsCrisp, NeedsCoverage> rows(sampling, batch);
    for (int top = area.top; top < area.bottom; top += lanes) {
        FloatLanes first = Set(asFloats, -maxCoordinate);
        FloatLanes end = Set(asFloats, maxCoordinate);
        for (const Strip& strip : std::span(strips).first(NeedsCoverage ? 2 : 4))
            strip.narrow(countingFrom(top - sampling.origin.y), first, end);
        const IntLanes left = Min(Max(ConvertTo(asInts, Add(first, toColumn)), leftmost), rightmost);
        const IntLanes right = Min(Max(ConvertTo(asInts, Add(end, toColumn)), leftmost), rightmost);
        // Pixels beyond the quad come out clear, and a whole vector is quicker than part of one.
        const IntLanes wideRight = Min(Max(right, Add(left, Set(asInts, lanes))), rightmost);
        const IntLanes wideLeft = Max(Min(left, Sub(wideRight, Set(asInts, lanes))), leftmost);
        HWY_ALIGN std::int32_t lefts[lanes];
        HWY_ALIGN std::int32_t rights[lanes];
        Store(wideLeft, asInts, lefts);
        Store(IfThenElseZero(Lt(left, right), wideRight), asInts, rights);
        for (int index = 0, count = std::min(lanes, area.bottom - top); index < count; ++index) {
            for (int x = lefts[index]; x < rights[index]; x += batchPixels)
                rows.add(target.row(top + index), top + index, x, std::min(rights[index] - x, batchPixels));
        }
    }
    rows.flush();
}

void drawTurnedKernel(const Sampling& sampling, const Surface& target, const Rect& area, RunBatch& batch)
{
    if (sampling.isCrisp)
        drawTurnedRows<true, true>(sampling, target, area, batch);
    else if (!sampling.hasSoftEdges)
        drawTurnedRows<false, false>(sampling, target, area, batch);
    else
        drawTurnedRows<false, true>(sampling, target, area, batch);
}

/// Draws up to `batchPixels` columns of an upright quad, whose rows all take the same columns of the texture.
class UprightColumns {
public:
    HWY_INLINE UprightColumns(const Sampling& sampling, int left, int count)
        : m_sampling(sampling)
        , m_left(left)
        , m_count(count)
    {
        const Axis axis
            = Axis::of(sampling.toTexture.m11, 0, sampling.toTexture.dx, sampling.source.left, sampling.source.right);
        // A shift gives every column one weight, which is worked out once so that it is the very same.
        const IntLanes shift = NearestInt(axis.startOf(0));
        for (int at = 0; at < count; at += lanes) {
            const int column = left + at - sampling.origin.x;
            const FloatLanes u = axis.at(axis.startOf(0), countingFrom(column));
            const IntLanes shifted = Add(shift, hn::ShiftLeft<fractionBits>(Iota(asInts, column)));
            const IntLanes places
                = isShift() ? Min(Max(shifted, NearestInt(axis.least)), NearestInt(axis.most)) : axis.within(u);
            const IntLanes coverage = sampling.hasSoftEdges ? axis.coverage(u) : Set(asInts, fullWeight);
            Store(hn::ShiftRight<fractionBits>(places), asInts, m_offsets + at);
            Store(Or(axis.weights(places, sampling.isCrisp), hn::ShiftLeft<16>(coverage)), asInts, m_weights + at);
        }
        m_isEven = isShift() && m_offsets[count - 1] - m_offsets[0] == count - 1 && m_weights[0] == m_weights[count - 1]
                   && m_weights[0] >> 16 == fullWeight;
    }

    HWY_INLINE void draw(const Surface& target, int top, int bottom, RunBatch& batch)
    {
        const Axis axis = Axis::of(0, m_sampling.toTexture.m22, m_sampling.toTexture.dy, m_sampling.source.top,
                                   m_sampling.source.bottom);
        int used = 0;
        for (int y = top; y < bottom; ++y) {
            if (batch.isFull() || used + inWholeVectors(m_count) > std::ssize(m_pixels)) {
                batch.flush();
                used = 0;
            }
            const FloatLanes v = axis.startOf(y - m_sampling.origin.y);
            const IntLanes place = axis.within(v);
            mixRow(m_pixels + used, GetLane(place) >> fractionBits, GetLane(axis.weights(place, m_sampling.isCrisp)),
                   m_sampling.hasSoftEdges ? GetLane(axis.coverage(v)) : fullWeight);
            batch.add({target.row(y) + m_left, m_pixels + used, m_count});
            used += inWholeVectors(m_count);
        }
        batch.flush();
    }

private:
    bool isShift() const { return m_sampling.toTexture.m11 == 1; }

    HWY_INLINE void mixRow(std::uint32_t* result, int row, int weight, int coverage) const
    {
        const std::uint32_t* upper = m_sampling.texture->row(row);
        const std::uint32_t* lower = m_sampling.texture->row(row + 1);
        const LevelLanes down = Set(asLevels, static_cast<std::int16_t>(weight));
        const int count = m_count;
        if (m_isEven && coverage == fullWeight) {
            const LevelLanes across = lowWeights(Set(asInts, m_weights[0]));
            upper += m_offsets[0];
            lower += m_offsets[0];
            for (int at = 0; at < count; at += lanes) {
                const Channels first = Neighbors::along(upper + at).mix(across);
                Store(joined(weight == 0 ? first : mixed(first, Neighbors::along(lower + at).mix(across), down)),
                      asPixels, result + at);
            }
            return;
        }
        const LevelLanes rowCoverage = Set(asLevels, static_cast<std::int16_t>(coverage));
        const bool isSoft = m_sampling.hasSoftEdges;
        for (int at = 0; at < count; at += lanes) {
            const IntLanes weights = Load(asInts, m_weights + at);
            const LevelLanes across = lowWeights(weights);
            const Channels pixels = mixed(Neighbors::at(upper, m_offsets + at).mix(across),
                                          Neighbors::at(lower, m_offsets + at).mix(across), down);
            Store(joined(isSoft ? scaled(pixels, MulFixedPoint15(highWeights(weights), rowCoverage)) : pixels),
                  asPixels, result + at);
        }
    }

    HWY_ALIGN std::int32_t m_offsets[batchPixels];
    HWY_ALIGN std::int32_t m_weights[batchPixels]; ///< With the coverage in the high half.
    HWY_ALIGN std::uint32_t m_pixels[2 * batchPixels];
    const Sampling& m_sampling;
    int m_left;
    int m_count;
    bool m_isEven = false; ///< The columns take one pixel after another, all with one weight.
};

void drawUprightKernel(const Sampling& sampling, const Surface& target, const Rect& area, RunBatch& batch)
{
    // The ends of a wide quad are drawn apart, which leaves the rest of a shift even.
    const int end = sampling.toTexture.m11 == 1 && area.width() > 16 * lanes ? lanes : 0;
    for (int left = area.left; left < area.right;) {
        const int limit = left < area.left + end    ? area.left + end
                          : left < area.right - end ? area.right - end
                                                    : area.right;
        const int count = std::min(limit - left, batchPixels);
        UprightColumns(sampling, left, count).draw(target, area.top, area.bottom, batch);
        left += count;
    }
}

} // namespace footlight::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace footlight::draw {

HWY_EXPORT(drawUprightKernel);
HWY_EXPORT(drawTurnedKernel);

void drawUpright(const Sampling& sampling, const Surface& target, const Rect& area, RunBatch& batch)
{
    HWY_DYNAMIC_DISPATCH(drawUprightKernel)(sampling, target, area, batch);
}

void drawTurned(const Sampling& sampling, const Surface& target, const Rect& area, RunBatch& batch)
{
    HWY_DYNAMIC_DISPATCH(drawTurnedKernel)(sampling, target, area, batch);
}

} // namespace footlight::draw
#endif
