#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

#include <QString>

#include <functional>

/// Videos are converted once, on import, by the program ffmpeg: to VP8, which every browser decodes and whose decoder
/// may go with a published movie, and with so many keyframes that any frame is quickly reached.
namespace footlight::media {

struct ConvertedVideo {
    std::optional<movie::Video> video; ///< Without its file. None if there was only sound.
    std::string sound; ///< An Ogg Vorbis file, or empty.
    std::string warning; ///< What was lost, if anything.
};

/// Writes the pictures of an MP4, MOV or WebM to `target`, as an IVF file. `advance` is told how much is done, from 0
/// to 1, and gives false to cancel. An error gives the cause, but not the file's name.
Result<ConvertedVideo> convertVideo(const QString& path, const QString& target,
                                    const std::function<bool(double)>& advance);

/// Whether a converted video has all the length that it was made with, which shows without reading it through.
bool hasItsFullLength(const movie::File& file);

} // namespace footlight::media
