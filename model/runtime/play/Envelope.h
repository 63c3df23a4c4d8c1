#pragma once

#include "model/runtime/host/Host.h"

#include <algorithm>
#include <cmath>

namespace footlight::runtime {

/// The shortest time in which a sound comes or goes without a click, in milliseconds.
inline constexpr double softEdge = 5;

/// A level that goes straight to another. Times are frames of output since its sound began.
struct Ramp {
    double from = 1;
    double to = 1;
    std::int64_t start = 0;
    std::int64_t end = 0;

    static Ramp still(double level) { return {level, level}; }

    double at(std::int64_t frame) const
    {
        return frame >= end
                   ? to
                   : from + (to - from) * static_cast<double>(frame - start) / static_cast<double>(end - start);
    }
    /// Sets out for a level, unless it is on its way there.
    void lead(std::int64_t now, double level, double milliseconds)
    {
        if (level != to)
            *this = {at(now), level, now, now + std::llround(milliseconds * sampleRate / 1000)};
    }
    bool operator==(const Ramp&) const = default;
};

/// What a span makes of its sound's loudness. Times are in milliseconds.
struct Envelope {
    Ramp volume;
    Ramp fall; ///< The fade-out at the span's end.
    int skipped = 0;
    int fadeIn = 0;
    int fadeOut = 0;
    double lead = 0; ///< How much of the fade-in was over when the sound began.
    bool isLeaving = false; ///< It ends with its fall, and is no longer anyone's.

    /// At a frame of output, with so much of the sound left to play.
    double gainAt(std::int64_t frame, double left) const
    {
        const double rise = fadeIn > 0 ? (lead + static_cast<double>(frame) * 1000 / sampleRate) / fadeIn : 1;
        return volume.at(frame) * std::min(rise, 1.0) * std::min(fall.at(frame), fadeOut > 0 ? left / fadeOut : 1);
    }
    bool operator==(const Envelope&) const = default;
};

} // namespace footlight::runtime
