#include "app/web/WebMedia.h"

#include "app/web/Page.h"
#include "app/web/TracedFont.h"
#include "model/runtime/scene/SoundBlocks.h"

#include <stb/stb_image.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

#include <utility>

namespace footlight::web {

namespace {

const unsigned char* unsignedBytes(std::string_view bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// Stretched if it is stored at another size, and light gray if it cannot be read.
Pixels decodeRaster(std::string_view bytes, Size size)
{
    Size found;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(unsignedBytes(bytes), static_cast<int>(bytes.size()), &found.width, &found.height,
                              nullptr, 4),
        stbi_image_free);
    Pixels pixels(size, 0xfff1f1f4);
    const auto* first = reinterpret_cast<const std::uint32_t*>(decoded.get());
    auto next = pixels.argb.begin();
    for (int y = 0; first && y < size.height; ++y) {
        const std::uint32_t* row = first + static_cast<std::ptrdiff_t>(y * found.height / size.height) * found.width;
        for (int x = 0; x < size.width; ++x)
            *next++ = page::withRedAndBlueSwapped(row[found.width == size.width ? x : x * found.width / size.width]);
    }
    return pixels;
}

class WebDecoder final : public compose::PictureDecoder {
public:
    WebDecoder(const Package& package, WebVideos& videos)
        : m_package(package)
        , m_videos(videos)
    {
    }

    Facts measure(const movie::File& file) override
    {
        if (const Package::Medium* medium = m_package.medium(file))
            return {medium->size, medium->natural != nullptr, medium->halvings};
        Size size;
        const std::string_view bytes = file.contents();
        const bool isRead = stbi_info_from_memory(unsignedBytes(bytes), static_cast<int>(bytes.size()), &size.width,
                                                  &size.height, nullptr)
                            != 0;
        return {isRead && Pixels::isWithinLimits(size) ? size : placeholderSize};
    }

    draw::SharedTexture decode(const movie::File& file, Size size) override
    {
        const Package::Medium* medium = m_package.medium(file);
        if (medium && medium->natural)
            return draw::textureOf(drawn(*medium, size));
        // Only a script can ask for pixels that have not been waited for, and it cannot wait.
        if (medium && !medium->bytes)
            page::loadAtOnce(medium->file);
        if (medium && !medium->bytes)
            throw std::runtime_error(translated("A picture could not be loaded."));
        return draw::textureOf(decodeRaster(medium ? *medium->bytes : file.contents(), size));
    }

    draw::SharedTexture videoFrame(const movie::Video& video, int frame, Size wanted) override
    {
        return m_videos.texture(video, frame, wanted);
    }

private:
    static Pixels drawn(const Package::Medium& drawing, Size size)
    {
        if (size == drawing.size && !drawing.isOnlyMask)
            return decodeRaster(*drawing.natural, size);
        Pixels pixels(size, 0);
        page::drawVector(drawing.file, size.width, size.height, pixels.argb.data());
        std::ranges::transform(pixels.argb, pixels.argb.begin(), page::withRedAndBlueSwapped);
        // Clicks and collisions go by these pixels, and browsers differ about which at the edge are clear.
        if (size == drawing.size) {
            std::ranges::transform(pixels.argb, decodeRaster(*drawing.natural, size).argb, pixels.argb.begin(),
                                   [](std::uint32_t pixel, std::uint32_t mask) {
                                       return (mask & 0xff) == 0 ? 0 : std::max(pixel, std::uint32_t{1} << 24);
                                   });
        }
        return pixels;
    }

    const Package& m_package;
    WebVideos& m_videos;
};

/// Whatever else a movie is known to need is in its cast.
class PackagedFonts final : public text::FontSource {
public:
    explicit PackagedFonts(const Package& package)
        : m_package(package)
    {
    }

    text::FontBytes builtIn(bool bold, bool italic) override { return m_package.builtInFont(bold, italic); }
    text::FontBytes installed(const std::string&, bool, bool) override { return nullptr; }
    text::FontBytes covering(std::u32string_view letter, bool, bool bold, bool) override
    {
        return tracedFont(letter, bold);
    }

private:
    const Package& m_package;
};

runtime::Samples openVorbis(const Package::Medium& sound)
{
    const std::shared_ptr<stb_vorbis> stream(
        stb_vorbis_open_memory(unsignedBytes(*sound.bytes), static_cast<int>(sound.bytes->size()), nullptr, nullptr),
        stb_vorbis_close);
    auto decode
        = [stream, channels = sound.channels, next = std::int64_t{0}](std::int64_t first, std::int64_t count) mutable {
              std::vector<float> samples(count * channels);
              if (stream
                  && (std::exchange(next, first + count) == first
                      || stb_vorbis_seek(stream.get(), static_cast<unsigned>(first)) != 0))
                  stb_vorbis_get_samples_float_interleaved(stream.get(), channels, samples.data(),
                                                           static_cast<int>(samples.size()));
              return samples;
          };
    return runtime::samplesInBlocks(sound.rate, sound.channels, sound.frameCount, std::move(decode));
}

/// It has its length at once, and is silent until it has been loaded.
runtime::Samples soundOf(const Package::Medium& sound)
{
    const auto opened = std::make_shared<std::optional<runtime::Samples>>();
    return {sound.rate, sound.channels, sound.frameCount, [&sound, opened](std::int64_t first, std::span<float> out) {
                if (!sound.bytes)
                    return std::fill(out.begin(), out.end(), 0.0F);
                if (!*opened)
                    *opened = openVorbis(sound);
                (*opened)->read(first, out);
            }};
}

} // namespace

WebMedia::WebMedia(const Package& package, WebVideos& videos)
    : VisualMedia(std::make_shared<WebDecoder>(package, videos), std::make_shared<PackagedFonts>(package))
    , m_package(package)
{
}

std::shared_ptr<const runtime::Samples> WebMedia::samples(const movie::Member& member)
{
    const Package::Medium* sound = member.as<movie::Sound>() ? need(member.as<movie::Sound>()->file) : nullptr;
    if (!sound || sound->rate == 0)
        return nullptr;
    if (const auto* known = m_sounds.find(sound))
        return *known;
    constexpr std::int64_t decoderBytes = 256 << 10;
    const auto decodedBytes
        = std::min<std::int64_t>(sound->frameCount * sound->channels * 4, runtime::soundCacheMegabytes << 20);
    return m_sounds.keep(sound, std::make_shared<const runtime::Samples>(soundOf(*sound)), decoderBytes + decodedBytes);
}

const Package::Medium* WebMedia::need(const movie::File& file)
{
    const Package::Medium* medium = m_package.medium(file);
    if (medium && !medium->bytes)
        m_needed.insert(medium);
    return medium;
}

void WebMedia::need(std::span<const runtime::DisplayItem> items)
{
    for (const runtime::DisplayItem& item : items) {
        for (const movie::Member* member : {item.member.get(), item.mask.get()}) {
            if (const auto* bitmap = member ? member->as<movie::Bitmap>() : nullptr)
                need(bitmap->file);
        }
        need(item.parts);
    }
}

std::optional<int> WebMedia::awaitedFile()
{
    std::erase_if(m_needed, [](const Package::Medium* each) { return each->bytes != nullptr; });
    return m_needed.empty() ? std::nullopt : std::optional((*m_needed.begin())->file);
}

} // namespace footlight::web
