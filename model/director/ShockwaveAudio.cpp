#include "model/director/ShockwaveAudio.h"

#include <algorithm>
#include <optional>

namespace footlight::director {

namespace {

/// The first four bytes of a frame of MPEG layer III.
struct MpegHeader {
    std::size_t bits = 0;

    static std::optional<MpegHeader> at(const Reader& stream, std::size_t offset)
    {
        const MpegHeader header{stream.has(offset, 4) ? stream.u32(offset) : 0};
        const bool isSound = (header.bits & 0xffe60000) == 0xffe20000 && header.version() != 1
                             && header.bitRateIndex() % 15 != 0 && header.rateIndex() != 3;
        return isSound && stream.has(offset, header.byteCount()) ? std::optional(header) : std::nullopt;
    }

    std::size_t version() const { return bits >> 19 & 3; }
    std::size_t bitRateIndex() const { return bits >> 12 & 15; }
    std::size_t rateIndex() const { return bits >> 10 & 3; }
    bool isMpeg1() const { return version() == 3; }
    bool isMono() const { return (bits >> 6 & 3) == 3; }
    /// In frames of sound.
    std::size_t length() const { return isMpeg1() ? 1152 : 576; }
    std::size_t soundOffset() const { return 4 + (isMpeg1() ? (isMono() ? 17 : 32) : (isMono() ? 9 : 17)); }

    std::size_t byteCount() const
    {
        constexpr std::size_t kilobits[2][15] = {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
                                                 {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
        constexpr std::size_t rates[] = {44100, 48000, 32000};
        const std::size_t rate = rates[rateIndex()] >> (isMpeg1() ? 0 : version() == 2 ? 1 : 2);
        return length() * 125 * kilobits[isMpeg1() ? 1 : 0][bitRateIndex()] / rate + (bits >> 9 & 1);
    }
};

/// A frame with no sound, which counts the others and gives the silence at both ends.
std::string infoFrame(MpegHeader like, std::size_t frameCount, std::size_t delay, std::size_t padding)
{
    // No checksum, and a bit rate that leaves room at any sample rate.
    const MpegHeader header{(like.bits & 0xffff0cff) | 0x19000};
    std::string frame(header.byteCount(), '\0');
    const auto put = [&](std::size_t at, std::size_t value, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index)
            frame[at + index] = static_cast<char>(value >> 8 * (count - 1 - index));
    };
    constexpr std::size_t hasFrameCount = 1;
    const std::size_t start = header.soundOffset();
    put(0, header.bits, 4);
    frame.replace(start, 4, "Info");
    put(start + 4, hasFrameCount, 4);
    put(start + 8, frameCount, 4);
    // Players heed the two numbers only after this name.
    frame.replace(start + 12, 9, "LAME3.100");
    put(start + 33, delay << 12 | padding, 3);
    return frame;
}

} // namespace

std::string trimmedMp3(const Reader& stream, std::size_t dropped, std::size_t kept)
{
    // Players drop this much more than the file asks for.
    constexpr std::size_t decoderDelay = 529;
    constexpr std::size_t longestSilence = 4095;
    constexpr std::size_t fewestFrames = 2;
    const std::optional<MpegHeader> first = MpegHeader::at(stream, 0);
    if (!first)
        return {};
    const std::size_t delay = std::clamp(dropped, decoderDelay, decoderDelay + longestSilence) - decoderDelay;
    const std::size_t wanted = delay + decoderDelay + kept;
    std::size_t count = 0;
    std::size_t end = 0;
    for (auto header = first; header && (count * first->length() < wanted || count < fewestFrames); ++count) {
        end += header->byteCount();
        header = MpegHeader::at(stream, end);
    }
    const std::size_t length = count * first->length();
    // Players find their way past a flaw in the stream, so what follows one is kept.
    if (length < wanted && stream.has(end, first->byteCount()))
        return std::string(stream.bytes());
    return infoFrame(*first, count, delay, length - std::min(length, delay + kept))
           + std::string(stream.part(0, end).bytes());
}

std::string mp3OfShockwaveFile(const Reader& file)
{
    if (!file.has(36, 4) || file.tag(36) != "MACR" || !file.has(4 + file.u32(0)))
        return {};
    const std::size_t kept = file.u32(20);
    return trimmedMp3(file.from(4 + file.u32(0)), file.u32(16), kept > 0 ? kept : 0xffffffff);
}

} // namespace footlight::director
