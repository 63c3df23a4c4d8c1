#include "model/director/Sounds.h"

#include "model/base/Translation.h"
#include "model/media/SoundFile.h"

namespace footlight::director {

namespace {

struct SampleFormat {
    std::size_t rate = 0;
    std::size_t channels = 1;
    std::size_t bits = 8;
};

/// Director's samples are big-endian, and like a WAV file's are unsigned only when they have eight bits.
std::string wavOf(const SampleFormat& format, const Reader& samples)
{
    const auto [rate, channels, bits] = format;
    if (rate < 1 || rate > 384'000 || channels < 1 || channels > 8 || bits < 8 || bits > 32 || bits % 8 != 0)
        samples.fail(translated("its format makes no sense"));
    const std::size_t frameSize = channels * bits / 8;
    std::string data(samples.part(0, samples.size() / frameSize * frameSize).bytes());
    for (auto sample = data.begin(); sample != data.end(); sample += static_cast<std::ptrdiff_t>(bits / 8))
        std::reverse(sample, sample + static_cast<std::ptrdiff_t>(bits / 8));

    const auto field = [](std::size_t value, int count) {
        std::string bytes;
        for (int index = 0; index < count; ++index)
            bytes += static_cast<char>(value >> 8 * index);
        return bytes;
    };
    const std::string padding(data.size() % 2, '\0');
    return "RIFF" + field(36 + data.size() + padding.size(), 4) + "WAVEfmt " + field(16, 4) + field(1, 2)
           + field(channels, 2) + field(rate, 4) + field(rate * frameSize, 4) + field(frameSize, 2) + field(bits, 2)
           + "data" + field(data.size(), 4) + data + padding;
}

/// A Macintosh sound resource. Empty for one with no samples.
std::string wavOfResource(const Reader& chunk)
{
    constexpr int bufferCommand = 0x51;
    constexpr int soundCommand = 0x50;
    const Reader commands = chunk.from(chunk.u16(0) == 1 ? 4 + 6 * chunk.u16(2) : 4);
    for (int index = 0; index < commands.u16(0); ++index) {
        if (const int code = commands.u16(2 + 8 * index) & 0x7fff; code != bufferCommand && code != soundCommand)
            continue;
        const Reader header = chunk.from(commands.u32(6 + 8 * index));
        SampleFormat format{.rate = (header.u32(8) + 0x8000) >> 16};
        std::size_t size = header.u32(4);
        Reader samples = header.from(22);
        if (header.u8(20) == 0xff) {
            format.channels = header.u32(4);
            format.bits = header.u16(48);
            size = header.u32(22) * (format.channels & 0xff) * (format.bits / 8);
            samples = header.from(64);
        } else if (header.u8(20) != 0) {
            throw Damage(translated("the sound is compressed in a way that cannot be read"));
        }
        samples = samples.part(0, std::min(size, samples.size()));
        return samples.isEmpty() ? std::string() : wavOf(format, samples);
    }
    chunk.fail(translated("it has no samples"));
}

/// Shockwave Audio is MP3 behind a header.
std::string fileWithin(const Reader& chunk)
{
    const std::size_t end = chunk.has(0, 4) ? 4 + chunk.u32(0) : 0;
    if (chunk.has(end, 2) && (chunk.u16(end) & 0xffe0) == 0xffe0 && media::isSound(chunk.from(end).bytes()))
        return std::string(chunk.from(end).bytes());
    // A header of another form is passed over when the sound is played.
    if (media::isSound(chunk.bytes()))
        return std::string(chunk.bytes());
    throw Damage(translated("the sound is compressed in a way that cannot be read"));
}

} // namespace

std::string soundFileOf(const MemberRecord& record)
{
    const Reader header = record.media("sndH", translated("sound's header"));
    if (const Reader samples = record.media("sndS", "sound"); !header.isEmpty() && !samples.isEmpty()) {
        if (header.part(52, 16).bytes().find_first_not_of('\0') != std::string_view::npos)
            return fileWithin(samples);
        return wavOf({header.u32(44), header.u32(76), header.u32(68)}, samples);
    }
    const Reader resource = record.media(translated("snd "), "sound");
    const Reader kept = record.media("ediM", "sound");
    try {
        if (std::string wav = resource.isEmpty() ? std::string() : wavOfResource(resource); !wav.empty())
            return wav;
    } catch (const Damage&) {
        // Beside a compressed sound, the resource is only a description.
        if (kept.isEmpty())
            throw;
    }
    return kept.isEmpty() ? std::string() : fileWithin(kept);
}

} // namespace footlight::director
