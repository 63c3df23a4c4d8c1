#pragma once

#include "model/movie/Movie.h"

namespace footlight::movie {

/// When frames happen if the movie plays straight through. The tempo channel's rates and timed waits count, and so do
/// transitions; waits for a click or a sound do not.
class ScoreClock {
public:
    explicit ScoreClock(const Movie& movie);

    /// Seconds from the start of the movie to the start of a frame, or to a place part of the way through one.
    double secondsAt(double frame) const;
    /// How many frames from `first` on it takes to last this long; at least 1.
    int framesLasting(Frame first, double seconds) const;

private:
    /// Frames of one length, until the next stretch.
    struct Stretch {
        Frame first = 1;
        double begins = 0;
        double secondsEach = 0;
    };

    std::vector<Stretch> m_stretches;
};

} // namespace footlight::movie
