#include "model/media/MediaCache.h"

#include "model/media/Conversions.h"
#include "model/media/InstalledFonts.h"
#include "model/media/Picture.h"
#include "model/media/SoundFile.h"
#include "model/media/VideoFrames.h"
#include "model/runtime/scene/SoundBlocks.h"

namespace footlight::media {

/// Files that have been opened, by the address of their bytes.
class MediaCache::Files final : public compose::PictureDecoder {
public:
    Facts measure(const movie::File& file) override
    {
        const Result<Picture>& opened = picture(file);
        return opened ? Facts{opened->size(), opened->isVector()} : Facts{placeholderSize, true};
    }

    draw::SharedTexture decode(const movie::File& file, Size size) override
    {
        const Result<Picture>& opened = picture(file);
        const Result<QImage> decoded = opened ? opened->decode(size) : opened.error();
        return textureOf(decoded && decoded->size() == toQt(size) ? *decoded : Picture::placeholder(size));
    }

    draw::SharedTexture videoFrame(const movie::Video& video, int frame, Size wanted) override
    {
        if (draw::SharedTexture texture = m_videos.frame(video, frame, wanted))
            return texture;
        if (!m_lostFrame)
            m_lostFrame = textureOf(Picture::placeholder({640, 360}));
        return m_lostFrame;
    }

    VideoFrames& videos() { return m_videos; }

    const Result<Picture>& picture(const movie::File& file)
    {
        if (const auto* known = m_pictures.find(file.bytes.get()))
            return known->content;
        return m_pictures.keep(file.bytes.get(), {file.bytes, Picture::open(file.bytes)}, file.contents().size())
            .content;
    }

    const Result<std::shared_ptr<const runtime::Samples>>& sound(const movie::File& file)
    {
        if (const auto* known = m_sounds.find(file.bytes.get()))
            return known->content;
        Result<runtime::Samples> opened = openSound(file.bytes);
        if (!opened)
            return m_sounds.keep(file.bytes.get(), {file.bytes, opened.error()}, file.contents().size()).content;
        const std::size_t bytes = file.contents().size()
                                  + std::min(opened->frameCount() * opened->channels * sizeof(float),
                                             std::size_t{runtime::soundCacheMegabytes} << 20);
        const auto samples = std::make_shared<const runtime::Samples>(*std::move(opened));
        return m_sounds.keep(file.bytes.get(), {file.bytes, samples}, bytes).content;
    }

private:
    static draw::SharedTexture textureOf(const QImage& image)
    {
        return draw::makeTexture(fromQt(image.size()), [&](const draw::Surface& surface) {
            for (int y = 0; y < image.height(); ++y)
                std::copy_n(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width(), surface.row(y));
        });
    }

    /// Holding the bytes keeps another file from being given their address.
    template <typename T>
    struct Opened {
        std::shared_ptr<const std::string> bytes;
        Result<T> content;
    };

    RecentValues<const void*, Opened<Picture>> m_pictures{512};
    RecentValues<const void*, Opened<std::shared_ptr<const runtime::Samples>>> m_sounds{512};
    VideoFrames m_videos;
    draw::SharedTexture m_lostFrame;
};

MediaCache::MediaCache()
    : MediaCache(std::make_shared<Files>())
{
}

MediaCache::MediaCache(const std::shared_ptr<Files>& files)
    : VisualMedia(files, std::make_shared<InstalledFonts>())
    , m_files(*files)
{
}

std::string MediaCache::omissions(const movie::Member& member)
{
    if (const auto* video = member.as<movie::Video>(); video && !video->file.isMissing()) {
        const std::string fault = m_files.videos().problem(*video);
        return fault.empty() ? fault : translated("some or all of its frames: %1", fault);
    }
    const auto* bitmap = member.as<movie::Bitmap>();
    if (!bitmap || bitmap->drawn)
        return VisualMedia::omissions(member);
    const Result<Picture>& opened = m_files.picture(bitmap->file);
    return opened ? opened->omissions() : std::string();
}

std::shared_ptr<const runtime::Samples> MediaCache::samples(const movie::Member& member)
{
    const auto* sound = member.as<movie::Sound>();
    if (!sound)
        return nullptr;
    const auto& decoded = m_files.sound(sound->file);
    return decoded ? *decoded : nullptr;
}

std::optional<std::string> MediaCache::problem(const movie::Member& member)
{
    const auto problemOf
        = [](const auto& result) { return result ? std::nullopt : std::optional(result.error().message); };
    if (const auto* sound = member.as<movie::Sound>())
        return problemOf(m_files.sound(sound->file));
    if (const auto* video = member.as<movie::Video>()) {
        const std::string fault = m_files.videos().problem(*video);
        return fault.empty() ? std::nullopt : std::optional(fault);
    }
    if (const auto* font = member.as<movie::Font>())
        return problemOf(fonts().facesIn(font->file.bytes));
    const auto* bitmap = member.as<movie::Bitmap>();
    if (!bitmap || bitmap->drawn)
        return std::nullopt;
    const Result<Picture>& opened = m_files.picture(bitmap->file);
    return opened ? problemOf(opened->decode({1, 1})) : problemOf(opened);
}

QImage MediaCache::image(const movie::Bitmap& bitmap, Size wanted)
{
    const draw::SharedTexture texture = pictures().ready(bitmap, wanted, {}).texture;
    if (!texture)
        return {};
    return QImage(reinterpret_cast<const uchar*>(texture->row(0)), texture->size().width, texture->size().height,
                  QImage::Format_ARGB32_Premultiplied)
        .copy();
}

} // namespace footlight::media
