#pragma once

#include "model/base/Result.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace footlight::media {

/// Reads any stretch of one sound file. The bytes must outlive it.
class SoundDecoder {
public:
    SoundDecoder() = default;
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;
    virtual ~SoundDecoder() = default;

    /// Writes the frames from `first` on, as many as fit, interleaved. They are the same to the bit whatever was read
    /// before, or a rewound movie would not sound as it did. Where the file is damaged `out` is left as it is.
    virtual void read(std::int64_t first, std::span<float> out) = 0;

    int rate = 0;
    int channels = 0;
    std::int64_t frameCount = 0;
    /// Where each channel stands, as `speakersInWav` describes.
    std::vector<std::uint32_t> speakers;
};

/// Null for a file of another kind, and an error for one of this kind that cannot be played.
using OpenedDecoder = Result<std::unique_ptr<SoundDecoder>>;

/// What follows the ID3 tags. Taggers put them before FLAC and AAC files too, and some put several.
std::string_view withoutId3Tags(std::string_view bytes);

/// libsndfile guesses the length of an MP3 that does not state it, so these go to libmpg123.
OpenedDecoder openMp3(std::string_view bytes);
/// Whether MP3 frames begin near the start, after any padding or junk.
bool hasMp3Frames(std::string_view bytes);
/// libsndfile's seeks in Ogg Vorbis land in the wrong place, so these go to libvorbisfile.
OpenedDecoder openVorbis(std::string_view bytes);
/// WAV, AIFF, FLAC, Opus and the rest.
OpenedDecoder openWithSndfile(std::string_view bytes);

} // namespace footlight::media
