#pragma once

#include "model/base/Result.h"
#include "model/runtime/scene/MediaSource.h"

#include <QString>

#include <span>

namespace footlight::media {

inline constexpr int maxSoundHours = 10;
inline constexpr int maxSoundRate = 768'000;

/// Whether the bytes begin like a sound in a format that Footlight plays.
bool isSound(std::string_view bytes);

/// Fails for a sound that is past the limits, and for nothing else.
Result<void> checkSoundLimit(std::string_view bytes);

/// Measures a WAV, AIFF, MP3, Ogg or FLAC file. It is decoded a block at a time, as it is read, with surround channels
/// mixed down to two. Null bytes are a missing file.
Result<runtime::Samples> openSound(std::shared_ptr<const std::string> bytes);

/// The sound as Ogg Vorbis of the very same length. A rate that Vorbis lacks is stored as the nearest that it has, with
/// the samples as they are. `goesOn` is asked now and then.
Result<std::string> encodeVorbis(const runtime::Samples& sound, const std::function<bool()>& goesOn);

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
