#pragma once

#include "model/runtime/play/Mixer.h"

namespace footlight::runtime {

/// Plays the score's two sound channels through the mixer's first two.
class ScoreSounds {
public:
    /// Starts the sounds whose spans the playhead has entered, and stops those that it has left. The first frame played
    /// finds each sound where it would be had its span been played from the start.
    void follow(const movie::Movie& movie, MediaSource& media, Mixer& mixer, Frame frame);
    /// The movie goes round again, so sounds that play once do too.
    void rewind(const movie::Movie& movie);

    void addTo(lingo::StateHash& hash) const;

private:
    std::array<SpanId, 2> m_spans;
    bool m_hasBegun = false;
};

} // namespace footlight::runtime
