#pragma once

#include "model/runtime/play/Mixer.h"

namespace footlight::runtime {

/// Plays the score's sound rows, each through the mixer's channel of its number.
class ScoreSounds {
public:
    /// Starts the sounds whose spans the playhead has entered, and stops those that it has left. The first frame played
    /// finds each sound where it would be had its span been played from the start.
    void follow(const movie::Movie& movie, MediaSource& media, Mixer& mixer, Frame frame);
    /// The movie goes round again, so sounds that play once do too.
    void rewind(const movie::Movie& movie);

    void addTo(lingo::StateHash& hash) const;

private:
    struct Row {
        SpanId origin;
        MemberId member;

        bool operator==(const Row&) const = default;
    };

    std::array<Row, soundRows> m_rows;
    bool m_hasBegun = false;
};

} // namespace footlight::runtime
