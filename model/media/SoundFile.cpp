#include "model/media/SoundFile.h"

#include "model/base/RecentValues.h"
#include "model/base/Translation.h"
#include "model/media/AacImport.h"
#include "model/media/Conversions.h"
#include "model/media/FileFields.h"
#include "model/media/Raster.h"
#include "model/media/SoundDecoder.h"
#include "model/media/Speakers.h"

#include <algorithm>
#include <cmath>

namespace footlight::media {

namespace {

/// What a file that is not an MP3 opens as.
OpenedDecoder openMarkedSound(std::string_view bytes)
{
    // libsndfile would take it for an MP3, and print complaints.
    if (bytes.starts_with('\xff'))
        return {nullptr};
    OpenedDecoder opened = openVorbis(bytes);
    return opened && !*opened ? openWithSndfile(bytes) : std::move(opened);
}

/// An MP3 has no mark, only frames that repeat. So may the pixels of a picture, and a film may hold real ones.
bool mayBeMp3(std::string_view bytes)
{
    const FileFields file{bytes};
    return !isRaster(borrowedBytes(bytes)) && file.part(4, 4) != "ftyp" && file.part(8, 4) != "AVI ";
}

OpenedDecoder openDecoder(std::string_view bytes)
{
    if (isAac(bytes, true))
        return Error{translated(
            "M4A and AAC sounds are not played as they are. Import the file in the editor, which converts it")};
    bytes = withoutId3Tags(bytes);
    OpenedDecoder opened = openMarkedSound(bytes);
    if (opened && !*opened && mayBeMp3(bytes))
        opened = openMp3(bytes);
    if (opened && (!*opened || (*opened)->channels < 1 || (*opened)->rate < 1))
        return Error{translated("it is not a sound in a format that Footlight reads, or it is damaged")};
    return opened;
}

Result<void> checkLimitsOf(const SoundDecoder& decoder)
{
    if (decoder.rate > maxSoundRate)
        return Error{translated("the sound has more than the limit of %1 samples a second", maxSoundRate)};
    if (decoder.frameCount > std::int64_t{decoder.rate} * 3600 * maxSoundHours)
        return Error{translated("the sound is longer than the limit of %1 hours", maxSoundHours)};
    return {};
}

/// Decodes blocks as they are asked for, and keeps the latest. Blocks always begin at the same places, so a frame is
/// the same however it was reached.
class SoundBlocks {
public:
    SoundBlocks(std::shared_ptr<const std::string> bytes, std::unique_ptr<SoundDecoder> decoder)
        : m_bytes(std::move(bytes))
        , m_decoder(std::move(decoder))
        , m_shares(stereoShares(m_decoder->speakers))
    {
    }

    int channels() const { return std::min(m_decoder->channels, 2); }

    void read(std::int64_t first, std::span<float> out)
    {
        while (!out.empty()) {
            const auto from = std::span(block(first / blockFrames)).subspan(first % blockFrames * channels());
            const std::size_t count = std::min(from.size(), out.size());
            std::copy_n(from.begin(), count, out.begin());
            out = out.subspan(count);
            first += static_cast<std::int64_t>(count) / channels();
        }
    }

private:
    /// About a third of a second, which decodes in a millisecond or two.
    static constexpr std::int64_t blockFrames = 1 << 14;

    const std::vector<float>& block(std::int64_t index)
    {
        if (const std::vector<float>* known = m_blocks.find(index))
            return *known;
        const std::int64_t first = index * blockFrames;
        std::vector<float> samples(std::min(blockFrames, m_decoder->frameCount - first) * m_decoder->channels);
        m_decoder->read(first, samples);
        for (float& sample : samples)
            sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        if (m_decoder->channels > 2)
            samples = mixedDown(samples);
        const std::size_t bytes = samples.size() * sizeof(float);
        return m_blocks.keep(index, std::move(samples), bytes);
    }

    std::vector<float> mixedDown(const std::vector<float>& surround) const
    {
        std::vector<float> stereo(surround.size() / m_shares.size() * 2);
        auto sample = surround.begin();
        for (std::size_t at = 0; at < stereo.size(); at += 2) {
            for (const auto& [left, right] : m_shares) {
                stereo[at] += *sample * left;
                stereo[at + 1] += *sample++ * right;
            }
        }
        return stereo;
    }

    std::shared_ptr<const std::string> m_bytes;
    std::unique_ptr<SoundDecoder> m_decoder;
    std::vector<std::array<float, 2>> m_shares;
    RecentValues<std::int64_t, std::vector<float>> m_blocks{soundCacheMegabytes};
};

} // namespace

bool isSound(std::string_view bytes)
{
    bytes = withoutId3Tags(bytes);
    const OpenedDecoder marked = openMarkedSound(bytes);
    return !marked || *marked || (mayBeMp3(bytes) && hasMp3Frames(bytes));
}

Result<void> checkSoundLimit(std::string_view bytes)
{
    // Only reading all through an MP3 would tell, which is left until it is played.
    const OpenedDecoder opened = openMarkedSound(withoutId3Tags(bytes));
    return opened && *opened ? checkLimitsOf(**opened) : Result<void>();
}

Result<runtime::Samples> openSound(std::shared_ptr<const std::string> bytes)
{
    OpenedDecoder opened = bytes ? openDecoder(*bytes) : Error{translated("the file is missing")};
    if (const Result<void> within = opened ? checkLimitsOf(**opened) : opened.error(); !within)
        return within.error();
    const int rate = (*opened)->rate;
    const std::int64_t frameCount = (*opened)->frameCount;
    const auto blocks = std::make_shared<SoundBlocks>(std::move(bytes), *std::move(opened));
    return runtime::Samples(rate, blocks->channels(), frameCount, std::bind_front(&SoundBlocks::read, blocks));
}

} // namespace footlight::media
