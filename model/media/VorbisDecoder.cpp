#include "model/base/Translation.h"
#include "model/media/ByteStream.h"
#include "model/media/SoundDecoder.h"
#include "model/media/Speakers.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace footlight::media {

namespace {

class VorbisDecoder final : public SoundDecoder {
public:
    explicit VorbisDecoder(std::string_view bytes)
        : m_stream{bytes}
    {
        const ov_callbacks calls{
            .read_func = [](void* to, std::size_t size, std::size_t count,
                            void* stream) { return ByteStream::of(stream).read(to, size * count) / size; },
            .seek_func =
                [](void* stream, ogg_int64_t offset, int whence) {
                    ByteStream::of(stream).seek(offset, whence);
                    return 0;
                },
            .tell_func = [](void* stream) { return static_cast<long>(ByteStream::of(stream).position); },
        };
        if (ov_open_callbacks(&m_stream, &m_file, nullptr, 0, calls) != 0)
            return;
        rate = static_cast<int>(ov_info(&m_file, 0)->rate);
        channels = ov_info(&m_file, 0)->channels;
        frameCount = ov_pcm_total(&m_file, -1);
        speakers = speakersInOgg(channels);
    }

    ~VorbisDecoder() override { ov_clear(&m_file); }

    /// An Ogg file may be several sounds, end to end.
    bool isUniform()
    {
        for (int part = 1; part < ov_streams(&m_file); ++part) {
            if (ov_info(&m_file, part)->rate != rate || ov_info(&m_file, part)->channels != channels)
                return false;
        }
        return true;
    }

    void read(std::int64_t first, std::span<float> out) override
    {
        // Even to go straight on: after a damaged page, where reading had got to is not where a seek arrives.
        if (ov_pcm_seek(&m_file, first) != 0)
            return;
        while (!out.empty()) {
            float** planes = nullptr;
            const long count = ov_read_float(&m_file, &planes, static_cast<int>(out.size()) / channels, nullptr);
            if (count <= 0 && count != OV_HOLE)
                return;
            for (long frame = 0; frame < count; ++frame) {
                for (int channel = 0; channel < channels; ++channel)
                    out[frame * channels + channel] = planes[channel][frame];
            }
            out = out.subspan(std::max(count, 0L) * channels);
        }
    }

private:
    ByteStream m_stream;
    OggVorbis_File m_file{};
};

} // namespace

OpenedDecoder openVorbis(std::string_view bytes)
{
    auto decoder = bytes.starts_with("OggS") ? std::make_unique<VorbisDecoder>(bytes) : nullptr;
    if (!decoder || decoder->channels == 0)
        return {nullptr};
    if (!decoder->isUniform())
        return Error{translated(
            "the Ogg file is made of parts with different rates or channels. Save it again from a sound editor")};
    return {std::move(decoder)};
}

} // namespace footlight::media
