#include "model/base/Translation.h"
#include "model/media/ByteStream.h"
#include "model/media/FileFields.h"
#include "model/media/SoundDecoder.h"

#include <mpg123.h>

#include <optional>

namespace footlight::media {

namespace {

struct Mp3Frame {
    std::uint32_t offset = 0;
    std::uint32_t end = 0;
    int rate = 0;
    int length = 0; ///< In frames of sound.
    bool isStereo = false;
};

/// Steps through the frames that libmpg123 finds in some bytes.
class Mp3Walk {
public:
    explicit Mp3Walk(std::string_view bytes)
        : m_stream{bytes}
        , m_handle(mpg123_new(nullptr, nullptr), mpg123_delete)
    {
        mpg123_handle* handle = m_handle.get();
        mpg123_param(handle, MPG123_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_FORCE_STEREO | MPG123_SKIP_ID3V2,
                     0);
        mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0);
        mpg123_param(handle, MPG123_INDEX_SIZE, 0, 0);
        mpg123_replace_reader_handle(
            handle,
            [](void* stream, void* to, std::size_t count) {
                return static_cast<mpg123_ssize_t>(ByteStream::of(stream).read(to, count));
            },
            [](void* stream, off_t offset, int whence) -> off_t { return ByteStream::of(stream).seek(offset, whence); },
            nullptr);
        mpg123_open_handle(handle, &m_stream);
    }

    std::optional<Mp3Frame> next()
    {
        mpg123_handle* handle = m_handle.get();
        mpg123_frameinfo info{};
        const int status = mpg123_framebyframe_next(handle);
        if ((status != MPG123_OK && status != MPG123_NEW_FORMAT) || mpg123_info(handle, &info) != MPG123_OK)
            return std::nullopt;
        const auto offset = static_cast<std::uint32_t>(mpg123_framepos(handle));
        return Mp3Frame{offset, offset + info.framesize, static_cast<int>(info.rate), mpg123_spf(handle),
                        info.mode != MPG123_M_MONO};
    }

    /// The present frame, in stereo.
    std::span<const float> decode()
    {
        unsigned char* sound = nullptr;
        std::size_t size = 0;
        off_t number = 0;
        mpg123_framebyframe_decode(m_handle.get(), &number, &sound, &size);
        return {reinterpret_cast<const float*>(sound), size / sizeof(float)};
    }

    /// A number from the encoder's own header. Negative if there is none.
    long noted(mpg123_state key) const
    {
        long value = -1;
        mpg123_getstate(m_handle.get(), key, &value, nullptr);
        return value;
    }

    /// The next frames that follow one another with no gap, up to `most`. Bytes of tags and cover pictures look like
    /// a frame now and then, but not like several, so shorter runs are passed over.
    std::vector<Mp3Frame> nextRun(std::size_t most)
    {
        constexpr std::size_t convincing = 4;
        std::vector<Mp3Frame> run;
        for (m_ahead = m_ahead ? m_ahead : next(); m_ahead && run.size() < most; m_ahead = next()) {
            const bool follows = run.empty()
                                 || (m_ahead->offset == run.back().end && m_ahead->rate == run.back().rate
                                     && m_ahead->length == run.back().length);
            if (!follows && run.size() >= convincing)
                break;
            if (!follows)
                run.clear();
            run.push_back(*m_ahead);
        }
        constexpr std::size_t id3v1Length = 128;
        const bool endsFile = !run.empty() && run.back().end + id3v1Length >= m_stream.bytes.size();
        if (run.size() < (endsFile ? 2 : convincing))
            run.clear();
        return run;
    }

private:
    ByteStream m_stream;
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> m_handle;
    std::optional<Mp3Frame> m_ahead;
};

class Mp3Decoder final : public SoundDecoder {
public:
    explicit Mp3Decoder(std::string_view bytes)
        : m_bytes(bytes)
    {
    }

    /// Finds every frame, which takes no decoding.
    Result<void> scan()
    {
        Mp3Walk walk(m_bytes);
        for (std::vector<Mp3Frame> run; !(run = walk.nextRun(m_bytes.size())).empty();) {
            if (m_offsets.empty()) {
                rate = run.front().rate;
                m_frameLength = run.front().length;
            } else if (run.front().rate != rate || run.front().length != m_frameLength) {
                return Error{translated(
                    "the MP3 is made of parts with different sample rates. Save it again from a sound editor")};
            }
            for (const Mp3Frame& frame : run) {
                m_offsets.push_back(frame.offset);
                channels = std::max(channels, frame.isStereo ? 2 : 1);
            }
        }
        frameCount = std::ssize(m_offsets) * m_frameLength;
        // Encoders add silence at both ends, and say how much, so that a loop can be seamless.
        if (const long delay = walk.noted(MPG123_ENC_DELAY); delay >= 0) {
            constexpr long decoderDelay = 529;
            m_leadIn = delay + decoderDelay;
            frameCount -= delay + std::max(walk.noted(MPG123_ENC_PADDING), decoderDelay);
            frameCount = std::max<std::int64_t>(frameCount, 0);
        }
        return {};
    }

    void read(std::int64_t first, std::span<float> out) override
    {
        first += m_leadIn;
        const std::int64_t end = first + std::ssize(out) / channels;
        // A frame overlaps the ones before it, and they may keep their data in the spare room of still earlier ones.
        constexpr std::uint32_t spareRoomReach = 2048;
        const std::uint32_t overlapped = m_offsets[std::max<std::int64_t>(first / m_frameLength - 3, 0)];
        const std::uint32_t start
            = *std::ranges::lower_bound(m_offsets, overlapped - std::min(overlapped, spareRoomReach));
        Mp3Walk walk(m_bytes.substr(start));
        while (const std::optional<Mp3Frame> frame = walk.next()) {
            const auto found = std::ranges::lower_bound(m_offsets, start + frame->offset);
            const std::int64_t begins = (found - m_offsets.begin()) * m_frameLength;
            if (found == m_offsets.end() || begins >= end)
                break;
            if (*found != start + frame->offset)
                continue;
            const std::span<const float> sound = walk.decode();
            for (std::int64_t at = std::max(first, begins); at < std::min(end, begins + std::ssize(sound) / 2); ++at)
                std::copy_n(&sound[2 * (at - begins)], channels, &out[channels * (at - first)]);
        }
    }

private:
    std::string_view m_bytes;
    std::vector<std::uint32_t> m_offsets;
    std::int64_t m_frameLength = 0;
    std::int64_t m_leadIn = 0;
};

} // namespace

std::string_view withoutId3Tags(std::string_view bytes)
{
    while (bytes.starts_with("ID3")) {
        const FileFields tag{bytes};
        std::size_t size = 0;
        for (std::size_t at = 6; at < 10; ++at)
            size = size << 7 | (tag.u8(at) & 0x7f);
        constexpr std::size_t headerLength = 10;
        const bool hasFooter = (tag.u8(5) & 0x10) != 0;
        size += hasFooter ? 2 * headerLength : headerLength;
        // A tag that claims the whole file is wrong about its size.
        bytes = tag.part(size < bytes.size() ? size : headerLength);
    }
    return bytes;
}

bool hasMp3Frames(std::string_view bytes)
{
    constexpr std::size_t mostJunk = 1 << 20;
    constexpr std::size_t enoughFrames = 8;
    const std::size_t padding = std::min(bytes.find_first_not_of('\0'), bytes.size());
    return !Mp3Walk(bytes.substr(padding, mostJunk)).nextRun(enoughFrames).empty();
}

OpenedDecoder openMp3(std::string_view bytes)
{
    if (!hasMp3Frames(bytes))
        return {nullptr};
    auto decoder = std::make_unique<Mp3Decoder>(bytes);
    if (const Result<void> scanned = decoder->scan(); !scanned)
        return scanned.error();
    return {std::move(decoder)};
}

} // namespace footlight::media
