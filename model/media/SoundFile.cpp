#include "model/media/SoundFile.h"

#include "model/base/Translation.h"
#include "model/media/AacImport.h"
#include "model/media/Conversions.h"
#include "model/media/FileFields.h"
#include "model/media/Raster.h"
#include "model/media/SoundDecoder.h"
#include "model/media/Speakers.h"
#include "model/runtime/scene/SoundBlocks.h"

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

/// Gives what the mixer takes: one or two channels, within bounds.
class StereoReader {
public:
    StereoReader(std::shared_ptr<const std::string> bytes, std::unique_ptr<SoundDecoder> decoder)
        : m_bytes(std::move(bytes))
        , m_decoder(std::move(decoder))
        , m_shares(stereoShares(m_decoder->speakers))
    {
    }

    std::vector<float> read(std::int64_t first, std::int64_t count)
    {
        std::vector<float> samples(count * m_decoder->channels);
        m_decoder->read(first, samples);
        for (float& sample : samples)
            sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        if (m_decoder->channels > 2)
            samples = mixedDown(samples);
        return samples;
    }

private:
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
    const int channels = std::min((*opened)->channels, 2);
    const auto reader = std::make_shared<StereoReader>(std::move(bytes), *std::move(opened));
    return runtime::samplesInBlocks(rate, channels, frameCount, std::bind_front(&StereoReader::read, reader));
}

} // namespace footlight::media
