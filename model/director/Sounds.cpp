#include "model/director/Sounds.h"

#include "model/base/Translation.h"
#include "model/director/ShockwaveAudio.h"
#include "model/media/SoundFile.h"

#include <bit>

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

/// The packets of a compressed sound resource are those of an AIFF-C file, which Footlight plays.
std::string aifcOf(const SampleFormat& format, const std::string& codec, std::size_t packetCount, const Reader& packets)
{
    static const std::map<std::string, std::size_t> packetSizes{{"ima4", 34}, {"ulaw", 1}, {"alaw", 1}, {"sowt", 2}};
    const auto packetSize = packetSizes.find(codec);
    if (packetSize == packetSizes.end())
        throw Damage(translated("the sound is compressed with MACE or in another way that cannot be read"));
    if (format.rate < 1 || format.channels < 1 || format.channels > 2)
        packets.fail(translated("its format makes no sense"));
    const std::size_t stride = packetSize->second * format.channels;
    packetCount = std::min(packetCount, packets.size() / stride);
    const auto field = [](std::size_t value, int count) {
        std::string bytes;
        while (count-- > 0)
            bytes += static_cast<char>(value >> 8 * count);
        return bytes;
    };
    const auto chunk = [&](const char* tag, const std::string& body) {
        return tag + field(body.size(), 4) + body + std::string(body.size() % 2, '\0');
    };
    // The rate is a float of 80 bits.
    const auto width = static_cast<std::size_t>(std::bit_width(format.rate));
    const std::string rate = field(16382 + width, 2) + field(format.rate << (64 - width), 8);
    const std::string common = field(format.channels, 2) + field(packetCount, 4) + field(16, 2) + rate + codec;
    return chunk("FORM", "AIFC" + chunk("FVER", field(0xa2805140, 4)) + chunk("COMM", common + field(0, 2))
                             + chunk("SSND", field(0, 8) + std::string(packets.part(0, packetCount * stride).bytes())));
}

/// What Shockwave left in place of a resource's samples. It leaves nothing of a sound that is silent.
std::string fileOfMpeg(const SampleFormat& format, std::size_t frameCount, const Reader& stored)
{
    if (std::string mp3 = stored.has(4) ? trimmedMp3(stored.from(4), stored.u32(0), frameCount) : ""; !mp3.empty())
        return mp3;
    constexpr std::size_t longestSilence = 1 << 20;
    constexpr std::size_t tooFewForFrames = 24;
    if (stored.size() > tooFewForFrames)
        stored.fail(translated("its Shockwave Audio cannot be read"));
    const std::string silence(std::clamp<std::size_t>(frameCount, 1, longestSilence), '\x80');
    return wavOf({format.rate}, stored.alike(silence));
}

/// A Macintosh sound resource. Empty for one with no samples.
std::string fileOfResource(const Reader& chunk, bool isShockwaveAudio)
{
    constexpr int bufferCommand = 0x51;
    constexpr int soundCommand = 0x50;
    constexpr int extended = 0xff;
    constexpr int compressed = 0xfe;
    const Reader commands = chunk.from(chunk.u16(0) == 1 ? 4 + 6 * chunk.u16(2) : 4);
    for (int index = 0; index < commands.u16(0); ++index) {
        if (const int code = commands.u16(2 + 8 * index) & 0x7fff; code != bufferCommand && code != soundCommand)
            continue;
        const Reader header = chunk.from(commands.u32(6 + 8 * index));
        const int kind = header.u8(20);
        SampleFormat format{.rate = (header.u32(8) + 0x8000) >> 16};
        std::size_t frameCount = header.u32(4);
        Reader samples = header.from(22);
        if (kind == extended || kind == compressed) {
            format.channels = header.u32(4);
            format.bits = header.u16(kind == extended ? 48 : 62);
            frameCount = header.u32(22);
            samples = header.from(64);
        } else if (kind != 0) {
            throw Damage(translated("the sound is compressed in a way that cannot be read"));
        }
        if (isShockwaveAudio)
            return fileOfMpeg(format, frameCount, samples);
        if (kind == compressed && header.u16(56) != 0 && header.tag(40) != "twos" && header.tag(40) != "raw ")
            return aifcOf(format, header.tag(40), frameCount, samples);
        samples = samples.part(0, std::min(frameCount * (format.channels & 0xff) * (format.bits / 8), samples.size()));
        return samples.isEmpty() ? std::string() : wavOf(format, samples);
    }
    chunk.fail(translated("it has no samples"));
}

/// A sound file as it is, or the MP3 of a Shockwave Audio file. Throws Damage for anything else.
std::string soundFileWithin(const Reader& chunk)
{
    if (std::string mp3 = mp3OfShockwaveFile(chunk); !mp3.empty())
        return mp3;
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
    const Reader header = record.media("sndH", "sound's header");
    if (const Reader samples = record.media("sndS", "sound"); !header.isEmpty() && !samples.isEmpty()) {
        if (header.part(52, 16).bytes().find_first_not_of('\0') != std::string_view::npos)
            return soundFileWithin(samples);
        return wavOf({header.u32(44), header.u32(76), header.u32(68)}, samples);
    }
    const Reader resource = record.media("snd ", "sound");
    const Reader kept = record.media("ediM", "sound");
    try {
        const bool isMpeg = record.file.container.isShockwaveAudio(record.id, "snd ");
        if (std::string file = resource.isEmpty() ? std::string() : fileOfResource(resource, isMpeg); !file.empty())
            return file;
    } catch (const Damage&) {
        // Beside a compressed sound, the resource is only a description.
        if (kept.isEmpty())
            throw;
    }
    return kept.isEmpty() ? std::string() : soundFileWithin(kept);
}

std::vector<movie::CuePoint> cuePointsOf(const MemberRecord& record)
{
    constexpr std::size_t entrySize = 36;
    const Reader chunk = record.media("cupt", "list of cue points");
    const Reader table = chunk.isEmpty() ? chunk : chunk.part(4, chunk.u32(0) * entrySize);
    std::vector<movie::CuePoint> points;
    points.reserve(table.size() / entrySize);
    for (std::size_t at = 0; at < table.size(); at += entrySize) {
        const Reader entry = table.part(at, entrySize);
        const std::string_view name = entry.from(5).bytes().substr(0, entry.u8(4));
        points.push_back(
            {std::clamp(entry.s32(0), 0, media::maxSoundHours * 3'600'000), record.file.charset.decode(name)});
    }
    std::ranges::stable_sort(points, {}, &movie::CuePoint::time);
    return points;
}

} // namespace footlight::director
