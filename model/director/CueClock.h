#pragma once

#include "model/director/FrameStream.h"
#include "model/movie/Movie.h"

namespace footlight::director {

/// When each frame is entered as a score plays straight through. The tempo channel cannot wait for a cue point or a
/// video, so this finds the delay that comes to the same.
class CueClock {
public:
    explicit CueClock(int rate);

    /// Plays up to that frame, at the present rate.
    void reach(Frame frame);
    /// These concern the frame that has been reached.
    void setRate(int rate) { m_rate = rate; }
    void delay(int milliseconds) { m_delay = milliseconds; }

    /// The milliseconds from entering that frame until the sound or video in the channel gets to a cue point, which is
    /// numbered as in `EffectsCell::Tempo`. Zero if it is past. None if there is no such cue point.
    std::optional<int> timeUntil(const movie::Movie& movie, Channel channel, int cuePoint) const;

private:
    int m_rate;
    int m_delay = 0;
    std::vector<double> m_entered{0, 0}; ///< By frame.
};

} // namespace footlight::director
