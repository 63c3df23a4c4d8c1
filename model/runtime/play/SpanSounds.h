#pragma once

#include "model/runtime/play/Mixer.h"

namespace footlight::runtime {

class Timeline;

/// A span that has a sound or a video, with the playhead in it. The pieces of a split one count as one.
class SoundingSpan {
public:
    /// In the movie's own score.
    SoundingSpan(const movie::Movie& movie, const movie::Span* span, Frame frame);
    /// That of a sprite, which may be a part of a clip, or have no span at all.
    SoundingSpan(const movie::Movie& movie, const Timeline& timeline, Channel sprite);

    const movie::SoundCue& cue() const { return m_cue; }
    /// The first piece. None without a span.
    SpanId origin() const { return m_origin; }
    /// Milliseconds from its start to the playhead, had it been played straight through.
    double timeIn() const { return timeBetween(m_first, m_frame); }

    /// The member's sound, from so many milliseconds into the span. None if nothing is left of it.
    std::optional<Voice> voiceOf(const movie::Member& member, MediaSource& media, double time) const;
    /// Gives a voice that is about to begin, that far into the span, its volume and fades.
    void shapeNew(Voice& voice, double time, double level) const;
    /// Keeps those up with the playhead and with edits. A `level` of 1 is full.
    void shape(Voice& voice, double level) const;
    /// The same at the span's volume, and its trim too. True if that has made the sound jump.
    bool follow(Voice& voice) const;

private:
    void take(const movie::Score& score, const movie::Span* span);
    double timeBetween(Frame first, Frame last) const;
    double fallAt(Frame frame) const;

    const movie::Movie& m_movie;
    Frame m_frame;
    int m_clipTempo = 0; ///< Zero outside a clip.
    SpanId m_origin;
    Frame m_first = 1;
    Frame m_last = 1;
    movie::SoundCue m_cue;
};

} // namespace footlight::runtime
