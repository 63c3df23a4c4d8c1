#pragma once

#include "model/base/Geometry.h"
#include "model/base/Result.h"

#include <QString>

#include <functional>

namespace footlight::media {

/// The name of ffmpeg's demuxer for a file that begins like an MP4, a MOV or a WebM. Empty for any other.
QString videoContainerOf(const QString& path);

/// What a video file holds, as ffprobe sees it.
struct VideoSource {
    int pictureStream = -1; ///< Either of these may be lacking.
    int soundStream = -1;
    Size size; ///< As it is meant to be seen: upright, and in square pixels.
    int rateFrames = 0; ///< So many frames take `rateSeconds`. Zero if that is not known.
    int rateSeconds = 1;
    double seconds = 0; ///< Zero if that is not known.
    bool isInterlaced = false;
    QString matrix; ///< In the words of ffmpeg's scaler.
    QString hdrCurve; ///< Empty for a video that is not HDR.
};

Result<VideoSource> probeVideo(const QString& path, const std::function<bool()>& goesOn);

} // namespace footlight::media
