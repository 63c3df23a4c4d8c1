#pragma once

#include "model/media/SoundFile.h"
#include "tests/support/Files.h"

#include <sndfile.h>

#include <cmath>
#include <numbers>

/// Builds the bytes of sound files, and measures what Footlight makes of them.
namespace footlight::tests {

inline constexpr int mp3Format = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

/// Interleaved, at half of full strength, and silent on all channels but one.
inline std::vector<float> toneOf(double hertz, int rate, int frames, int channels = 1, int heardOn = 0)
{
    std::vector<float> samples(static_cast<std::size_t>(frames) * channels);
    for (int frame = 0; frame < frames; ++frame)
        samples[frame * channels + heardOn]
            = static_cast<float>(std::sin(2 * std::numbers::pi * hertz * frame / rate) / 2);
    return samples;
}

inline QByteArray soundFileOf(const std::vector<float>& samples, int format, int rate, int channels = 1,
                              std::vector<int> speakers = {})
{
    const Scratch folder;
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open(QFile::encodeName(folder.filePath("sound")).constData(), SFM_WRITE, &info);
    if (!file)
        qFatal("Cannot write the format %x: %s", format, sf_strerror(nullptr));
    int variable = SF_BITRATE_MODE_VARIABLE;
    if (format == mp3Format)
        sf_command(file, SFC_SET_BITRATE_MODE, &variable, sizeof variable);
    if (!speakers.empty())
        sf_command(file, SFC_SET_CHANNEL_MAP_INFO, speakers.data(), static_cast<int>(speakers.size() * sizeof(int)));
    // Vorbis's encoder keeps all that it is given at once on the stack.
    const std::size_t piece = 4096UL * channels;
    for (std::size_t at = 0; at < samples.size(); at += piece)
        sf_write_float(file, &samples[at], static_cast<sf_count_t>(std::min(piece, samples.size() - at)));
    sf_close(file);
    return folder.get("sound");
}

inline Result<runtime::Samples> soundOf(const QByteArray& bytes)
{
    return media::openSound(std::make_shared<const std::string>(bytes.toStdString()));
}

/// The height of the sine wave that is as loud as one side of some stereo.
inline double strengthOf(std::span<const float> stereo, std::size_t side)
{
    double sum = 0;
    for (std::size_t index = side; index < stereo.size(); index += 2)
        sum += stereo[index] * stereo[index];
    return std::sqrt(4 * sum / static_cast<double>(stereo.size()));
}

inline float largestDifference(std::span<const float> one, std::span<const float> other)
{
    float largest = one.size() == other.size() ? 0 : 2;
    for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index)
        largest = std::max(largest, std::abs(one[index] - other[index]));
    return largest;
}

} // namespace footlight::tests
