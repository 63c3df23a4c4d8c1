#include "model/compose/Pictures.h"

#include "model/compose/Cutouts.h"

namespace footlight::compose {

namespace {

std::shared_ptr<const void> contentOf(const movie::Bitmap& bitmap)
{
    return bitmap.drawn ? std::shared_ptr<const void>(bitmap.drawn) : bitmap.file.bytes;
}

const void* addressOf(const movie::Bitmap& bitmap)
{
    return bitmap.drawn ? static_cast<const void*>(bitmap.drawn.get()) : bitmap.file.bytes.get();
}

/// Halves a side while it stays at least `wanted`.
int halvedSide(int side, int wanted)
{
    while (side > 1 && (side + 1) / 2 >= wanted)
        side = (side + 1) / 2;
    return side;
}

Point regPointOf(const movie::Bitmap& bitmap, Size natural)
{
    return movie::Member{.content = bitmap}.regPoint(natural);
}

} // namespace

Pictures::Pictures(PictureDecoder& decoder)
    : m_decoder(decoder)
{
}

void Pictures::age()
{
    m_drawings.age();
    m_fromScripts.textures.age();
}

PictureDecoder::Facts Pictures::facts(const movie::Bitmap& bitmap)
{
    if (bitmap.drawn)
        return {bitmap.drawn->size};
    if (const auto* known = m_facts.find(addressOf(bitmap)))
        return known->value;
    return m_facts
        .keep(addressOf(bitmap), {m_decoder.measure(bitmap.file), contentOf(bitmap)}, bitmap.file.contents().size())
        .value;
}

Pictures::Ready Pictures::ready(const movie::Bitmap& bitmap, Size wanted, const Cutout& cutout)
{
    constexpr int largestVector = 4096;
    const PictureDecoder::Facts known = facts(bitmap);
    const Size natural = known.size;
    const Size stored = known.storedSize();
    if (natural.isEmpty())
        return {};
    Key key{addressOf(bitmap),
            known.isVector
                ? Size{std::clamp(wanted.width, 1, largestVector), std::clamp(wanted.height, 1, largestVector)}
                : Size{halvedSide(stored.width, wanted.width), halvedSide(stored.height, wanted.height)},
            cutoutStyle(cutout.style)};
    if (cutout.mask) {
        key.style.ink = Ink::Mask;
        key.mask = addressOf(*cutout.mask);
        key.maskOffset = regPointOf(bitmap, natural) - regPointOf(*cutout.mask, facts(*cutout.mask).size);
    }
    return readyAt(bitmap, key, cutout, true);
}

Pictures::Ready Pictures::readyAt(const movie::Bitmap& bitmap, const Key& key, const Cutout& cutout,
                                  bool isWorthKeeping)
{
    const movie::Bitmap& owner = cutout.mask && cutout.mask->drawn ? *cutout.mask : bitmap;
    auto& textures = !owner.drawn && facts(bitmap).isVector ? m_drawings : shelfFor(owner).textures;
    if (const auto* known = textures.find(key))
        return known->value;
    Ready made = make(bitmap, key, cutout);
    // A photograph that is shown small need not be kept whole, so that a slide show's all fit.
    constexpr std::size_t smallEnough = 16 << 20;
    if (isWorthKeeping || made.texture->bytes() <= smallEnough) {
        const std::size_t held = bitmap.drawn ? bitmap.drawn->argb.size() * sizeof(std::uint32_t) : 0;
        textures.keep(key, {made, contentOf(bitmap), cutout.mask ? contentOf(*cutout.mask) : nullptr},
                      made.texture->bytes() + held);
    }
    return made;
}

Pictures::Ready Pictures::make(const movie::Bitmap& bitmap, const Key& key, const Cutout& cutout)
{
    const PictureDecoder::Facts known = facts(bitmap);
    const Size natural = known.size;
    if (const Size stored = known.storedSize(); !known.isVector && key.size != natural && key.size != stored) {
        const auto doubled = [](int side, int halved) {
            while (side != halved && (side + 1) / 2 != halved)
                side = (side + 1) / 2;
            return side;
        };
        Key larger = key;
        larger.size = {doubled(stored.width, key.size.width), doubled(stored.height, key.size.height)};
        const Ready before = readyAt(bitmap, larger, cutout, false);
        return {
            draw::halved(*before.texture, larger.size.width != key.size.width, larger.size.height != key.size.height),
            false, before.isKeyed};
    }
    if (const Key plain{key.source, key.size}; key != plain) {
        const Ready whole = readyAt(bitmap, plain, {}, false);
        Pixels pixels = bitmap.drawn ? *bitmap.drawn : draw::straightPixelsOf(*whole.texture);
        const bool hasKey = isKeyed(pixels, key.style);
        pixels = cutOut(std::move(pixels), key.style);
        if (cutout.mask) {
            const RectF place = Transform::fitting(RectF::of(Rect::at({}, natural)), RectF::of(pixels.rect()))
                                    .bounds(RectF::of(Rect::at(key.maskOffset, facts(*cutout.mask).size)));
            const draw::SharedTexture mask = ready(*cutout.mask, place.snapped().size(), {}).texture;
            pixels = mask ? masked(std::move(pixels), *mask, place) : Pixels(pixels.size, 0);
        }
        return {draw::textureOf(pixels), whole.isPixelArt, hasKey};
    }
    const draw::SharedTexture texture
        = bitmap.drawn ? draw::textureOf(*bitmap.drawn) : m_decoder.decode(bitmap.file, key.size);
    return {texture, !known.isVector && looksLikePixelArt(*texture)};
}

std::shared_ptr<const Pixels> Pictures::pixels(const movie::Bitmap& bitmap, bool isMatted)
{
    if (bitmap.drawn && !isMatted)
        return bitmap.drawn;
    const Key key{addressOf(bitmap), facts(bitmap).size, {isMatted ? Ink::Matte : Ink::Copy}};
    if (const auto* known = shelfFor(bitmap).pixels.find(key))
        return known->value;
    const auto made = std::make_shared<const Pixels>(
        isMatted ? matted(*pixels(bitmap, false)) : draw::straightPixelsOf(*readyAt(bitmap, key, {}, false).texture));
    return shelfFor(bitmap)
        .pixels.keep(key, {made, contentOf(bitmap)}, made->argb.size() * sizeof(std::uint32_t))
        .value;
}

} // namespace footlight::compose
