#include "model/draw/Blending.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/draw/Blending.cpp"
#include <hwy/foreach_target.h>

#include "model/draw/Inks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace footlight::draw::HWY_NAMESPACE {

/// Sets each vector of the targets to `mix(source, target)`.
template <typename Runs, typename Mix>
HWY_NOINLINE void mixRuns(const Runs runs, const Mix& given)
{
    // A copy, which no store to the target can be taken to change.
    const Mix mix = given;
    for (std::size_t row = 0; row < runs.size(); ++row) {
        const Run run = runs[row];
        if (HWY_UNLIKELY(run.count < lanes)) {
            std::uint32_t source[lanes]{};
            std::uint32_t target[lanes]{};
            std::copy_n(run.source, run.count, source);
            std::copy_n(run.target, run.count, target);
            StoreU(mix(LoadU(asPixels, source), LoadU(asPixels, target)), asPixels, target);
            std::copy_n(target, run.count, run.target);
            continue;
        }
        // The last vector may overlap the one before it, so it is worked out first and stored last.
        const int last = run.count - lanes;
        const PixelLanes tail = mix(LoadU(asPixels, run.source + last), LoadU(asPixels, run.target + last));
        for (int x = 0; x < last; x += lanes)
            StoreU(mix(LoadU(asPixels, run.source + x), LoadU(asPixels, run.target + x)), asPixels, run.target + x);
        StoreU(tail, asPixels, run.target + last);
    }
}

HWY_INLINE PixelLanes madeOpaque(PixelLanes pixels)
{
    return Or(pixels, Set(asPixels, opaqueAlpha));
}

HWY_INLINE bool isAllOpaque(PixelLanes pixels)
{
    return AllTrue(asPixels, Eq(madeOpaque(pixels), pixels));
}

struct Over {
    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes target) const
    {
        return Add(source, joined(scaled(split(target), alphaWeights(Not(source)))));
    }
};

/// The straight colors of premultiplied pixels. Their alpha is lost.
HWY_INLINE PixelLanes straightColors(PixelLanes pixels)
{
    const FloatLanes alpha = Max(levelsAt(pixels, 24), Set(asFloats, 1));
    const WordLanes factor = shuffled<0x01000100>(BitCast(asPixels, NearestInt(Div(Set(asFloats, 255 * 256), alpha))));
    const Channels channels = split(pixels);
    const WordLanes half = Set(asWords, 128);
    const WordLanes blueRed = SaturatedAdd(Mul(BitCast(asWords, channels.blueRed), factor), half);
    const WordLanes greenAlpha = SaturatedAdd(Mul(BitCast(asWords, channels.greenAlpha), factor), half);
    return BitCast(asPixels, Or(hn::ShiftRight<8>(blueRed), And(greenAlpha, Set(asWords, 0xff00))));
}

HWY_INLINE LevelLanes pairOfLevels(int low, int high)
{
    return BitCast(asLevels, Set(asPixels, static_cast<std::uint16_t>(weightOfLevel(low))
                                               | std::uint32_t{static_cast<std::uint16_t>(weightOfLevel(high))} << 16));
}

/// A tint for premultiplied pixels, whose base grows with their alpha.
struct TintLanes {
    Channels base;
    Channels gain;

    static HWY_INLINE TintLanes of(const Tint& tint)
    {
        return {{pairOfLevels(tint.base[2], tint.base[0]), pairOfLevels(tint.base[1], 0)},
                {pairOfLevels(tint.gain[2], tint.gain[0]), pairOfLevels(tint.gain[1], 255)}};
    }

    HWY_INLINE Channels apply(PixelLanes pixels) const
    {
        const Channels levels = split(pixels);
        const LevelLanes alpha = BitCast(asLevels, shuffled<0x80038003>(pixels));
        return {half(levels.blueRed, alpha, base.blueRed, gain.blueRed),
                half(levels.greenAlpha, alpha, base.greenAlpha, gain.greenAlpha)};
    }

    static HWY_INLINE LevelLanes half(LevelLanes levels, LevelLanes alpha, LevelLanes base, LevelLanes gain)
    {
        return Min(Max(Add(MulFixedPoint15(alpha, base), MulFixedPoint15(levels, gain)), Zero(asLevels)), alpha);
    }
};

/// For the inks that can mix a premultiplied source as it stands, with no division.
template <Ink Which>
struct QuickInking {
    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes target) const
    {
        if constexpr (Which == Ink::Screen)
            return inked(Which, source, target);
        const PixelLanes covered = joined(scaled(split(target), alphaWeights(source)));
        PixelLanes result = inked(Which, source, Which == Ink::Multiply ? target : covered);
        if constexpr (Which == Ink::AddPin)
            result = BitCast(asPixels, Min(BitCast(asBytes, result), BitCast(asBytes, shuffled<0x03030303>(source))));
        // Taking away must leave what is there as opaque as it was.
        if constexpr (Which == Ink::SubtractPin)
            result = Or(result, And(covered, Set(asPixels, opaqueAlpha)));
        return Add(Sub(target, covered), result);
    }
};

struct Inking {
    Ink ink;

    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes target) const
    {
        const PixelLanes result = madeOpaque(inked(ink, straightColors(source), target));
        return joined(mixed(split(target), split(result), alphaWeights(source)));
    }
};

struct Copying {
    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes /*target*/) const { return source; }
};

/// Tints and fades the source on its way to another mix.
template <typename Mix>
struct Recoloring {
    TintLanes tint;
    LevelLanes opacity;
    Mix mix;
    bool isTinted;
    bool isFaded;

    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes target) const
    {
        const Channels tinted = isTinted ? tint.apply(source) : split(source);
        return mix(joined(isFaded ? scaled(tinted, opacity) : tinted), target);
    }
};

template <typename Runs, typename Mix>
HWY_INLINE void paintRuns(const Runs& runs, const Paint& paint, const Mix& mix)
{
    const bool isTinted = paint.tint.changesColors();
    if (!isTinted && paint.opacity == 255)
        return mixRuns(runs, mix);
    mixRuns(runs, Recoloring<Mix>{TintLanes::of(paint.tint), Set(asLevels, weightOfLevel(paint.opacity)), mix, isTinted,
                                  paint.opacity < 255});
}

/// The inks that mix bits, or wrap around, would magnify the rounding of a faded source. So it is their result that
/// fades.
struct FadedInking {
    Recoloring<Inking> whole;
    LevelLanes opacity;

    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes target) const
    {
        return joined(mixed(split(target), split(whole(source, target)), opacity));
    }
};

template <typename Runs>
HWY_INLINE void blendRuns(const Runs& runs, const Paint* paint)
{
    if (!paint)
        return mixRuns(runs, Copying{});
    switch (readsDestination(paint->ink) ? paint->ink : Ink::Copy) {
    case Ink::Copy:
        return paintRuns(runs, *paint, Over{});
    case Ink::AddPin:
        return paintRuns(runs, *paint, QuickInking<Ink::AddPin>{});
    case Ink::SubtractPin:
        return paintRuns(runs, *paint, QuickInking<Ink::SubtractPin>{});
    case Ink::Lightest:
        return paintRuns(runs, *paint, QuickInking<Ink::Lightest>{});
    case Ink::Darkest:
        return paintRuns(runs, *paint, QuickInking<Ink::Darkest>{});
    case Ink::Multiply:
        return paintRuns(runs, *paint, QuickInking<Ink::Multiply>{});
    case Ink::Screen:
        return paintRuns(runs, *paint, QuickInking<Ink::Screen>{});
    default:
        if (!paint->tint.changesColors() && paint->opacity == 255)
            return mixRuns(runs, Inking{paint->ink});
        return mixRuns(runs, FadedInking{{TintLanes::of(paint->tint), {}, {paint->ink}, true, false},
                                         Set(asLevels, weightOfLevel(paint->opacity))});
    }
}

void blendKernel(std::span<const Run> runs, const Paint* paint)
{
    blendRuns(runs, paint);
}

void blendBlockKernel(const Block& block, const Paint* paint)
{
    blendRuns(block, paint);
}

/// Rounds down, exactly.
HWY_INLINE WordLanes dividedBy255(WordLanes words)
{
    return hn::ShiftRight<8>(Add(Add(words, Set(asWords, 1)), hn::ShiftRight<8>(words)));
}

struct StraightInking {
    PixelLanes forcedAlpha;
    PixelLanes leftOut; ///< Opaque, or else no color is.
    WordLanes opacity;
    Ink ink;
    bool isPlain;

    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes target) const
    {
        source = Or(source, forcedAlpha);
        if (isPlain && isAllOpaque(source))
            return source;
        const PixelLanes shown = IfThenZeroElse(Eq(madeOpaque(source), leftOut), source);
        const WordLanes alpha = dividedBy255(Mul(shuffled<0x80038003>(shown), opacity));
        const PixelLanes color = inked(ink, source, target);
        if (!isAllOpaque(target))
            return overTranslucent(color, levelsAt(BitCast(asPixels, alpha), 0), target);
        const Channels fresh = split(color);
        const Channels old = split(target);
        return madeOpaque(
            joined({half(fresh.blueRed, old.blueRed, alpha), half(fresh.greenAlpha, old.greenAlpha, alpha)}));
    }

    static HWY_INLINE LevelLanes half(LevelLanes fresh, LevelLanes old, WordLanes alpha)
    {
        const WordLanes sum
            = Add(Mul(BitCast(asWords, fresh), alpha), Mul(BitCast(asWords, old), Xor(alpha, Set(asWords, 255))));
        return BitCast(asLevels, dividedBy255(Add(sum, Set(asWords, 127))));
    }

    /// Every number here is below 2 to the 24th, so floats are exact.
    static HWY_INLINE PixelLanes overTranslucent(PixelLanes color, FloatLanes alpha, PixelLanes target)
    {
        const FloatLanes whole = Set(asFloats, 255);
        const FloatLanes front = Mul(alpha, whole);
        const FloatLanes behind = Mul(levelsAt(target, 24), Sub(whole, alpha));
        const FloatLanes total = Add(front, behind);
        const FloatLanes half = ConvertTo(asFloats, hn::ShiftRight<1>(ConvertTo(asInts, total)));
        IntLanes result = hn::ShiftLeft<24>(ConvertTo(asInts, Div(Add(total, Set(asFloats, 127)), whole)));
        for (int shift = 0; shift < 24; shift += 8) {
            const FloatLanes sum
                = Add(Add(Mul(levelsAt(color, shift), front), Mul(levelsAt(target, shift), behind)), half);
            result = Or(result, ShiftLeftSame(ConvertTo(asInts, Div(sum, Max(total, Set(asFloats, 1)))), shift));
        }
        return IfThenElse(RebindMask(asPixels, Eq(alpha, Zero(asFloats))), target, BitCast(asPixels, result));
    }
};

void blendStraightKernel(std::span<const Run> runs, const StraightPaint& paint)
{
    mixRuns(runs, StraightInking{Set(asPixels, paint.usesSourceAlpha ? 0 : opaqueAlpha),
                                 Set(asPixels, paint.leftOut ? paint.leftOut->argb() : 0),
                                 Set(asWords, static_cast<std::uint16_t>(paint.opacity)), paint.ink,
                                 paint.opacity == 255 && !paint.leftOut && !readsDestination(paint.ink)});
}

void fillRowsKernel(const Surface& surface, const Rect& area, std::uint32_t pixel)
{
    const PixelLanes pixels = Set(asPixels, pixel);
    const int width = area.width();
    for (int y = area.top; y < area.bottom; ++y) {
        std::uint32_t* row = surface.row(y) + area.left;
        int x = 0;
        for (; x + lanes <= width; x += lanes)
            StoreU(pixels, asPixels, row + x);
        for (; x < width; ++x)
            row[x] = pixel;
    }
}

struct Premultiplying {
    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes /*target*/) const
    {
        return joined(scaled(split(madeOpaque(source)), alphaWeights(source)));
    }
};

struct Unpremultiplying {
    HWY_INLINE PixelLanes operator()(PixelLanes source, PixelLanes /*target*/) const
    {
        const PixelLanes alpha = Set(asPixels, opaqueAlpha);
        return Or(And(alpha, source), AndNot(alpha, straightColors(source)));
    }
};

void premultiplyKernel(Run run)
{
    mixRuns(std::span<const Run>(&run, 1), Premultiplying{});
}

void unpremultiplyKernel(Run run)
{
    mixRuns(std::span<const Run>(&run, 1), Unpremultiplying{});
}

bool areOpaqueKernel(std::span<const std::uint32_t> pixels)
{
    std::size_t index = 0;
    while (index + lanes <= pixels.size() && isAllOpaque(LoadU(asPixels, &pixels[index])))
        index += lanes;
    while (index < pixels.size() && pixels[index] >= opaqueAlpha)
        ++index;
    return index == pixels.size();
}

} // namespace footlight::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace footlight::draw {

HWY_EXPORT(blendKernel);
HWY_EXPORT(blendBlockKernel);
HWY_EXPORT(blendStraightKernel);
HWY_EXPORT(fillRowsKernel);
HWY_EXPORT(premultiplyKernel);
HWY_EXPORT(unpremultiplyKernel);
HWY_EXPORT(areOpaqueKernel);

void blend(std::span<const Run> runs, const Paint* paint)
{
    HWY_DYNAMIC_DISPATCH(blendKernel)(runs, paint);
}

void blend(const Block& block, const Paint* paint)
{
    HWY_DYNAMIC_DISPATCH(blendBlockKernel)(block, paint);
}

void blendStraight(std::span<const Run> runs, const StraightPaint& paint)
{
    HWY_DYNAMIC_DISPATCH(blendStraightKernel)(runs, paint);
}

void fillRows(const Surface& surface, const Rect& area, std::uint32_t pixel)
{
    HWY_DYNAMIC_DISPATCH(fillRowsKernel)(surface, area, pixel);
}

void premultiply(Run run)
{
    HWY_DYNAMIC_DISPATCH(premultiplyKernel)(run);
}

void unpremultiply(Run run)
{
    HWY_DYNAMIC_DISPATCH(unpremultiplyKernel)(run);
}

bool areOpaque(std::span<const std::uint32_t> pixels)
{
    return HWY_DYNAMIC_DISPATCH(areOpaqueKernel)(pixels);
}

} // namespace footlight::draw
#endif
