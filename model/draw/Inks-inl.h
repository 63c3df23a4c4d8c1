// The inks that read the destination. Highway compiles this once for each set of instructions.
#if defined(FOOTLIGHT_DRAW_INKS) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTLIGHT_DRAW_INKS
#undef FOOTLIGHT_DRAW_INKS
#else
#define FOOTLIGHT_DRAW_INKS
#endif

#include "model/base/Ink.h"
#include "model/draw/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace footlight::draw::HWY_NAMESPACE {

/// Byte by byte, with 255 for a whole.
HWY_INLINE PixelLanes product(PixelLanes first, PixelLanes second)
{
    const Channels levels = split(first);
    return joined(
        {MulFixedPoint15(levels.blueRed, BitCast(asLevels, hn::ShiftRight<1>(shuffled<0x02020000>(second)))),
         MulFixedPoint15(levels.greenAlpha, BitCast(asLevels, hn::ShiftRight<1>(shuffled<0x03030101>(second))))});
}

/// Multiplies where the destination is dark, and screens where it is light.
HWY_INLINE PixelLanes overlaid(PixelLanes source, PixelLanes destination)
{
    const hn::RebindToSigned<decltype(asBytes)> asSigned;
    const PixelLanes isLight
        = BitCast(asPixels, VecFromMask(asSigned, Lt(BitCast(asSigned, destination), Zero(asSigned))));
    return Xor(product(Xor(source, isLight), hn::ShiftLeft<1>(Xor(destination, isLight))), isLight);
}

/// What an ink makes of straight colors. The alpha of the result means nothing.
HWY_INLINE PixelLanes inked(Ink ink, PixelLanes source, PixelLanes destination)
{
    const auto s = BitCast(asBytes, source);
    const auto d = BitCast(asBytes, destination);
    switch (ink) {
    case Ink::Transparent:
        return And(source, destination);
    case Ink::Reverse:
        return Xor(Not(source), destination);
    case Ink::Ghost:
        return Or(Not(source), destination);
    case Ink::NotTransparent:
        return AndNot(source, destination);
    case Ink::NotReverse:
        return Xor(source, destination);
    case Ink::NotGhost:
        return Or(source, destination);
    case Ink::AddPin:
        return BitCast(asPixels, SaturatedAdd(d, s));
    case Ink::Add:
        return BitCast(asPixels, Add(d, s));
    case Ink::SubtractPin:
        return BitCast(asPixels, SaturatedSub(d, s));
    case Ink::Subtract:
        return BitCast(asPixels, Sub(d, s));
    case Ink::Lightest:
        return BitCast(asPixels, Max(d, s));
    case Ink::Darkest:
        return BitCast(asPixels, Min(d, s));
    case Ink::Multiply:
        return product(source, destination);
    case Ink::Screen:
        return Not(product(Not(source), Not(destination)));
    case Ink::Overlay:
        return overlaid(source, destination);
    default:
        return source;
    }
}

} // namespace footlight::draw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
