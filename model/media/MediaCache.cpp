#include "model/media/MediaCache.h"

#include "model/media/Conversions.h"
#include "model/media/InkedImage.h"
#include "model/media/MediaKeys.h"
#include "model/media/MemberPainting.h"
#include "model/media/Picture.h"
#include "model/media/RecentValues.h"
#include "model/media/Renderer.h"
#include "model/media/SoundFile.h"
#include "model/media/TextLayout.h"

#include <QPainter>

#include <array>

namespace footlight::media {

namespace {

/// The size at which a picture is worth keeping, when it is to be drawn over `wanted` pixels.
Size preparedSize(Size natural, Size wanted, bool isVector)
{
    constexpr int largestVector = 4096;
    if (isVector)
        return {std::clamp(wanted.width, 1, largestVector), std::clamp(wanted.height, 1, largestVector)};
    // QPainter's filter looks at four pixels, so it shrinks well only down to a half.
    Size size = natural;
    while (size.width / 2 > std::max(wanted.width, 1) && size.height / 2 > std::max(wanted.height, 1))
        size = {size.width / 2, size.height / 2};
    return size;
}

Point regPointOf(const movie::Bitmap& bitmap, Size natural)
{
    return movie::Member{.content = bitmap}.regPoint(natural);
}

} // namespace

struct MediaCache::Tables {
    struct Shelf {
        RecentValues<ImageKey, QImage> images;
        RecentValues<ImageKey, std::shared_ptr<const Pixels>> pixels;
    };

    Shelf fromFiles{decltype(Shelf::images)(384), decltype(Shelf::pixels)(128)};
    /// Apart, so that a script that draws a new picture every frame cannot push out the rest.
    Shelf fromScripts{decltype(Shelf::images)(48), decltype(Shelf::pixels)(16)};
    RecentValues<const void*, Opened<Picture>> pictures{512};
    RecentValues<const void*, Opened<std::shared_ptr<const runtime::Samples>>> sounds{512};
    RecentValues<TextKey, std::shared_ptr<const TextLayout>> layouts{32};

    struct Stage {
        runtime::DisplayList picture;
        QImage image;
    };
    std::array<Stage, 2> stages; ///< The latest first.

    Shelf& shelfFor(const movie::Bitmap& bitmap) { return bitmap.drawn ? fromScripts : fromFiles; }

    const Result<Picture>& picture(const movie::File& file)
    {
        if (const auto* known = pictures.find(file.bytes.get()))
            return known->content;
        return pictures.keep(file.bytes.get(), {file.bytes, Picture::open(file.bytes)}, file.contents().size()).content;
    }

    const Result<std::shared_ptr<const runtime::Samples>>& sound(const movie::File& file)
    {
        if (const auto* known = sounds.find(file.bytes.get()))
            return known->content;
        Result<runtime::Samples> opened = openSound(file.bytes);
        if (!opened)
            return sounds.keep(file.bytes.get(), {file.bytes, opened.error()}, file.contents().size()).content;
        const std::size_t bytes = file.contents().size()
                                  + std::min(opened->frameCount() * opened->channels * sizeof(float),
                                             std::size_t{soundCacheMegabytes} << 20);
        const auto samples = std::make_shared<const runtime::Samples>(*std::move(opened));
        return sounds.keep(file.bytes.get(), {file.bytes, samples}, bytes).content;
    }

    Size sizeOf(const movie::Bitmap& bitmap)
    {
        if (bitmap.drawn)
            return bitmap.drawn->size;
        const Result<Picture>& opened = picture(bitmap.file);
        return opened ? opened->size() : Picture::placeholderSize;
    }

    /// Whether the picture is drawn afresh at each size. A placeholder is.
    bool isVector(const movie::Bitmap& bitmap)
    {
        if (bitmap.drawn)
            return false;
        const Result<Picture>& opened = picture(bitmap.file);
        return !opened || opened->isVector();
    }

    QImage decode(const movie::Bitmap& bitmap, Size size)
    {
        if (bitmap.drawn)
            return toQt(*bitmap.drawn);
        const Result<Picture>& opened = picture(bitmap.file);
        const Result<QImage> decoded = opened ? opened->decode(size) : opened.error();
        return decoded ? *decoded : Picture::placeholder(size);
    }

    std::shared_ptr<const Pixels> pixelsOf(const movie::Bitmap& bitmap, Ink ink)
    {
        if (bitmap.drawn && ink != Ink::Matte)
            return bitmap.drawn;
        const ImageKey key{.source = sourceOf(bitmap), .style = {ink}};
        if (const auto* known = shelfFor(bitmap).pixels.find(key))
            return *known;
        auto made = std::make_shared<const Pixels>(ink == Ink::Matte ? matted(*pixelsOf(bitmap, Ink::Copy))
                                                                     : fromQt(decode(bitmap, sizeOf(bitmap))));
        return shelfFor(bitmap).pixels.keep(key, made, made->argb.size() * sizeof(std::uint32_t));
    }
};

MediaCache::MediaCache()
    : m_tables(std::make_unique<Tables>())
{
}

MediaCache::~MediaCache() = default;

Size MediaCache::naturalSize(const movie::Member& member)
{
    return member.visit(
        [this](const movie::Bitmap& bitmap) { return m_tables->sizeOf(bitmap); },
        [](const movie::OneOf<movie::Shape, movie::FilmLoop> auto& sized) { return sized.size; },
        [this](const movie::Text& text) { return text.adjustsHeight ? layout(text)->size() : text.size; },
        [](const movie::OneOf<movie::Sound, movie::Transition, movie::Script, movie::Other> auto&) { return Size{}; });
}

std::shared_ptr<const Pixels> MediaCache::pixels(const movie::Member& member)
{
    if (const auto* bitmap = member.as<movie::Bitmap>())
        return m_tables->pixelsOf(*bitmap, Ink::Copy);
    if (!isVisual(member.type()))
        return nullptr;
    const Size size = naturalSize(member);
    if (size.isEmpty() || !Pixels::isWithinLimits(size))
        return std::make_shared<const Pixels>();
    QImage image(toQt(size), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (const auto* shape = member.as<movie::Shape>())
        paintShape(painter, *shape, image.rect(), Qt::black);
    else if (const auto* text = member.as<movie::Text>())
        paintText(painter, *layout(*text), {});
    painter.end();
    return std::make_shared<const Pixels>(fromQt(image));
}

std::shared_ptr<const Pixels> MediaCache::mattedPixels(const movie::Member& member)
{
    const auto* bitmap = member.as<movie::Bitmap>();
    return bitmap ? m_tables->pixelsOf(*bitmap, Ink::Matte) : pixels(member);
}

std::string MediaCache::omissions(const movie::Member& member)
{
    const auto* bitmap = member.as<movie::Bitmap>();
    if (!bitmap || bitmap->drawn)
        return {};
    const Result<Picture>& opened = m_tables->picture(bitmap->file);
    return opened ? opened->omissions() : std::string();
}

Pixels MediaCache::render(const runtime::DisplayList& picture)
{
    return fromQt(renderStage(picture, *this));
}

std::shared_ptr<const runtime::Samples> MediaCache::samples(const movie::Member& member)
{
    const auto* sound = member.as<movie::Sound>();
    if (!sound)
        return nullptr;
    const auto& decoded = m_tables->sound(sound->file);
    return decoded ? *decoded : nullptr;
}

Rect MediaCache::caretRect(const movie::Text& text, int index)
{
    return layout(text)->caretRect(index);
}

int MediaCache::caretAt(const movie::Text& text, Point point)
{
    return layout(text)->caretAt(point);
}

std::optional<std::string> MediaCache::problem(const movie::Member& member)
{
    if (const auto* sound = member.as<movie::Sound>()) {
        const auto& decoded = m_tables->sound(sound->file);
        return decoded ? std::nullopt : std::optional(decoded.error().message);
    }
    const auto* bitmap = member.as<movie::Bitmap>();
    if (!bitmap || bitmap->drawn)
        return std::nullopt;
    const Result<Picture>& opened = m_tables->picture(bitmap->file);
    const Result<QImage> decoded = opened ? opened->decode({1, 1}) : opened.error();
    return decoded ? std::nullopt : std::optional(decoded.error().message);
}

QImage MediaCache::image(const movie::Bitmap& bitmap, Size wanted, const InkStyle& style, const movie::Bitmap* mask)
{
    const Size natural = m_tables->sizeOf(bitmap);
    if (natural.isEmpty())
        return {};
    const bool isVector = m_tables->isVector(bitmap);
    ImageKey key{sourceOf(bitmap), preparedSize(natural, wanted, isVector), sourceStyle(style)};
    const Size maskSize = mask ? m_tables->sizeOf(*mask) : Size{};
    if (mask) {
        key.mask = sourceOf(*mask);
        key.maskOffset = regPointOf(bitmap, natural) - regPointOf(*mask, maskSize);
    }
    auto& images = m_tables->shelfFor(mask && mask->drawn ? *mask : bitmap).images;
    if (const QImage* known = images.find(key))
        return *known;

    const Size full = isVector ? key.size : natural;
    const bool isPlain = key == ImageKey{key.source, full};
    QImage made = isPlain ? m_tables->decode(bitmap, full) : inkedImage(image(bitmap, full), key.style);
    if (key.mask) {
        const QRectF place = QTransform::fromScale(1.0 * full.width / natural.width, 1.0 * full.height / natural.height)
                                 .mapRect(QRectF(toQt(Rect::at(key.maskOffset, maskSize))));
        made = maskedImage(made, image(*mask, fromQt(place.size().toSize())), place);
    }
    if (key.size != full)
        made = made.scaled(toQt(key.size), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const std::size_t held = bitmap.drawn ? bitmap.drawn->argb.size() * sizeof(std::uint32_t) : 0;
    return images.keep(key, made, made.sizeInBytes() + held);
}

QImage MediaCache::scaledImage(const movie::Bitmap& bitmap, Size size, const InkStyle& style)
{
    auto& images = m_tables->shelfFor(bitmap).images;
    const ImageKey key{sourceOf(bitmap), size, sourceStyle(style)};
    if (const QImage* known = images.find(key))
        return *known;
    QImage nearest = image(bitmap, size, style);
    if (nearest.isNull() || nearest.size() == toQt(size))
        return nearest;
    const QImage made = nearest.scaled(toQt(size), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return images.keep(key, made, made.sizeInBytes());
}

QImage MediaCache::stageImage(const runtime::DisplayList& picture, double scale)
{
    runtime::DisplayList still = picture;
    still.transition.reset();
    auto& stages = m_tables->stages;
    const auto isIt = [&](const Tables::Stage& stage) {
        return qFuzzyCompare(stage.image.devicePixelRatio(), scale) && stage.picture == still;
    };
    if (!isIt(stages[0]))
        std::swap(stages[0], stages[1]);
    if (!isIt(stages[0])) {
        QImage image = renderStage(still, *this, scale);
        image.setDevicePixelRatio(scale);
        stages[0] = {std::move(still), std::move(image)};
    }
    return stages[0].image;
}

std::shared_ptr<const TextLayout> MediaCache::layout(const movie::Text& text)
{
    const TextKey key{text};
    if (const auto* known = m_tables->layouts.find(key))
        return *known;
    constexpr std::size_t bytesPerLayout = 4096;
    constexpr std::size_t bytesPerCharacter = 64;
    return m_tables->layouts.keep(key, std::make_shared<const TextLayout>(text),
                                  bytesPerLayout + bytesPerCharacter * text.text.size());
}

} // namespace footlight::media
