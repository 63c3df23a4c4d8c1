#include "model/media/ByteStream.h"
#include "model/media/FileFields.h"
#include "model/media/SoundDecoder.h"
#include "model/media/Speakers.h"

#include <sndfile.h>

#include <charconv>
#include <map>
#include <optional>

namespace footlight::media {

namespace {

std::uint32_t speakerOfSndfile(int place)
{
    switch (place) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER:
        return speaker::Left;
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER:
        return speaker::Right;
    case SF_CHANNEL_MAP_MONO:
    case SF_CHANNEL_MAP_CENTER:
    case SF_CHANNEL_MAP_FRONT_CENTER:
        return speaker::Center;
    case SF_CHANNEL_MAP_LFE:
        return speaker::Subwoofer;
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT:
    case SF_CHANNEL_MAP_TOP_FRONT_LEFT:
    case SF_CHANNEL_MAP_TOP_REAR_LEFT:
        return speaker::SideLeft;
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
    case SF_CHANNEL_MAP_TOP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_TOP_REAR_RIGHT:
        return speaker::SideRight;
    default:
        return speaker::BackCenter;
    }
}

/// A FLAC file whose speakers are not the usual ones says so in a comment. Zero if it has none.
std::uint32_t channelMaskOfFlac(std::string_view bytes)
{
    constexpr std::string_view key = "WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x";
    const std::string_view head = bytes.substr(0, 1 << 20);
    std::uint32_t mask = 0;
    if (const std::size_t at = head.find(key); at != std::string_view::npos)
        std::from_chars(head.data() + at + key.size(), head.data() + head.size(), mask, 16);
    return mask;
}

/// ffmpeg lists an AIFF's speakers before it says how many channels there are, and libsndfile then makes up a list.
/// None for any other file, and zero for the usual speakers.
std::optional<std::uint32_t> earlyChannelMaskOfAiff(std::string_view bytes)
{
    const std::size_t at = bytes.substr(0, bytes.find("COMM")).find("CHAN");
    if (at == std::string_view::npos)
        return std::nullopt;
    const FileFields layout{bytes.substr(at), true};
    // Core Audio's numbers for 4.0, 3.0 with a back speaker, 2.1, 3.1 and 4.1.
    static const std::map<std::uint32_t, std::uint32_t> unusual{
        {115, 0x107}, {131, 0x103}, {133, 0xb}, {136, 0xf}, {137, 0x10f}};
    const auto found = unusual.find(layout.u16(8));
    return found == unusual.end() ? layout.u32(12) : found->second;
}

class SndfileDecoder final : public SoundDecoder {
public:
    explicit SndfileDecoder(std::string_view bytes)
        : m_stream{bytes}
    {
        reopen();
    }

    bool isOpen() const { return m_file != nullptr; }
    int codec() const { return m_info.format & SF_FORMAT_SUBMASK; }

    void measure()
    {
        rate = m_info.samplerate;
        channels = m_info.channels;
        speakers = findSpeakers();
        frameCount = findLength();
    }

    void read(std::int64_t first, std::span<float> out) override
    {
        // Opus remembers all that it has decoded, though ever more faintly. So it starts afresh, a little early.
        const bool remembers = codec() == SF_FORMAT_OPUS;
        if (remembers || (first < m_position && m_info.seekable == 0))
            reopen();
        const std::int64_t start = remembers ? std::max<std::int64_t>(first - rate / 4, 0) : first;
        if (m_info.seekable != 0 && !seek(start))
            return;
        std::vector<float> passed(m_position < first ? 4096 * channels : 0);
        while (m_position < first) {
            const std::int64_t count = std::min(first - m_position, std::ssize(passed) / channels);
            if (!readOn(std::span(passed).first(count * channels)))
                return;
        }
        readOn(out);
    }

private:
    void reopen()
    {
        SF_VIRTUAL_IO calls{
            .get_filelen = [](void* stream) -> sf_count_t { return std::ssize(ByteStream::of(stream).bytes); },
            .seek = [](sf_count_t offset, int whence, void* stream) -> sf_count_t {
                return ByteStream::of(stream).seek(offset, whence);
            },
            .read = [](void* to, sf_count_t count,
                       void* stream) { return static_cast<sf_count_t>(ByteStream::of(stream).read(to, count)); },
            .tell = [](void* stream) -> sf_count_t { return ByteStream::of(stream).position; },
        };
        m_file.reset();
        m_stream.position = m_position = 0;
        m_info = {};
        m_file.reset(sf_open_virtual(&calls, SFM_READ, &m_info, &m_stream));
    }

    /// A decoder that has failed stays failed, so it is replaced.
    bool seek(std::int64_t frame)
    {
        if (frame != m_position && sf_seek(m_file.get(), frame, SEEK_SET) != frame) {
            reopen();
            return false;
        }
        m_position = frame;
        return true;
    }

    bool readOn(std::span<float> out)
    {
        const sf_count_t wanted = std::ssize(out) / channels;
        const bool isWhole = sf_readf_float(m_file.get(), out.data(), wanted) == wanted;
        m_position += wanted;
        if (!isWhole)
            reopen();
        return isWhole;
    }

    /// A file that was written to a pipe does not state its length, and one that was cut short states too much.
    std::int64_t findLength()
    {
        std::vector<float> frame(channels);
        const auto reaches = [&](std::int64_t length) { return seek(length - 1) && readOn(frame); };
        if (m_info.seekable == 0 || m_info.frames <= 0 || (m_info.frames < SF_COUNT_MAX && reaches(m_info.frames)))
            return std::max<std::int64_t>(m_info.frames, 0);
        constexpr std::int64_t beyondAnyLimit = std::int64_t{1} << 36;
        std::int64_t reached = 0;
        for (std::int64_t missed = std::min(m_info.frames, beyondAnyLimit); missed - reached > 1;) {
            const std::int64_t middle = (reached + missed) / 2;
            (reaches(middle) ? reached : missed) = middle;
        }
        return reached;
    }

    std::vector<std::uint32_t> findSpeakers() const
    {
        const int container = m_info.format & SF_FORMAT_TYPEMASK;
        if (container == SF_FORMAT_OGG)
            return speakersInOgg(channels);
        if (container == SF_FORMAT_FLAC && channels > 2)
            return speakersInWav(channels, channelMaskOfFlac(m_stream.bytes));
        if (const auto mask = container == SF_FORMAT_AIFF ? earlyChannelMaskOfAiff(m_stream.bytes) : std::nullopt)
            return speakersInWav(channels, *mask);
        std::vector<int> places(channels);
        const auto size = static_cast<int>(places.size() * sizeof(int));
        if (channels <= 2 || sf_command(m_file.get(), SFC_GET_CHANNEL_MAP_INFO, places.data(), size) != SF_TRUE)
            return speakersInWav(channels);
        std::vector<std::uint32_t> found(channels);
        std::ranges::transform(places, found.begin(), speakerOfSndfile);
        return found;
    }

    ByteStream m_stream;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_file{nullptr, sf_close};
    std::int64_t m_position = 0;
};

} // namespace

OpenedDecoder openWithSndfile(std::string_view bytes)
{
    auto decoder = std::make_unique<SndfileDecoder>(bytes);
    const int codec = decoder->codec();
    // A WAV file may hold an MP3.
    const bool isMpeg = codec >= SF_FORMAT_MPEG_LAYER_I && codec <= SF_FORMAT_MPEG_LAYER_III;
    if (!decoder->isOpen() || isMpeg)
        return {nullptr};
    decoder->measure();
    return {std::move(decoder)};
}

} // namespace footlight::media
