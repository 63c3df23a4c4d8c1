#pragma once

#include "model/base/Result.h"
#include "model/runtime/MediaSource.h"

#include <QString>

#include <functional>
#include <span>

namespace footlight::media {

/// The most samples in one sound, counting each channel: 25 minutes of stereo at 44,100 Hz.
inline constexpr std::int64_t maxSoundSamples = std::int64_t{1} << 27;

/// Whether the bytes begin like a sound in a format that Footlight reads.
bool isSound(std::string_view bytes);

/// Fails for a sound whose header says that it is past the limit, and for nothing else.
Result<void> checkSoundLimit(std::string_view bytes);

/// Decodes WAV, AIFF, MP3, Ogg or FLAC. Channels after the first two are left out.
Result<runtime::Samples> decodeSound(std::string_view bytes, const std::function<bool()>& isCancelled = {});

/// Writes the mixer's output to a 16-bit stereo WAV file, as it comes.
class WavWriter {
public:
    static Result<WavWriter> create(const QString& path);

    void write(std::span<const float> samples);
    /// Completes the file, and says whether all of it was written.
    Result<void> finish();

private:
    struct Stream;

    std::shared_ptr<Stream> m_stream;
};

} // namespace footlight::media
