#pragma once

#include "model/movie/Member.h"
#include "tests/support/Videos.h"

namespace footlight::tests {

/// A video that ffmpeg makes of its own moving pattern, with a keyframe every half second.
inline movie::Video testFootage(Size size, int frames, int kilobitsASecond = 800)
{
    const Scratch folder;
    const QString arguments = QString::asprintf(
        "-f lavfi -i testsrc2=s=%dx%d:r=30 -frames:v %d -c:v libvpx -deadline realtime -cpu-used 8 -g 15 -b:v %dk",
        size.width, size.height, frames, kilobitsASecond);
    return {
        movie::File::of("media/footage.ivf", contentsOf(filmedWith(folder, "footage.ivf", arguments)).toStdString()),
        size, frames};
}

} // namespace footlight::tests
