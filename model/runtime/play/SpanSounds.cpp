#include "model/runtime/play/SpanSounds.h"

#include "model/movie/ScoreClock.h"
#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpanParts.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {

namespace {

/// Moves a voice's beginning, which is also where its loop comes back to.
void trimVoice(Voice& voice, int skipped)
{
    voice.envelope.skipped = skipped;
    voice.start = voice.loopStart = std::min(std::round(skipped * (voice.samples->rate / 1000.0)), voice.end);
}

} // namespace

SoundingSpan::SoundingSpan(const movie::Movie& movie, const movie::Span* span, Frame frame)
    : m_movie(movie)
    , m_frame(frame)
{
    take(movie.score(), span);
}

SoundingSpan::SoundingSpan(const movie::Movie& movie, const Timeline& timeline, Channel sprite)
    : m_movie(movie)
    , m_frame(timeline.frame())
{
    const Sprites& sprites = timeline.sprites();
    if (sprites.at(sprite).home.owner > 0) {
        m_frame = sprites.frameOf(sprite);
        m_clipTempo = timeline.tempo();
    }
    take(sprites.scoreOf(sprite), sprites.spanOf(sprite));
}

void SoundingSpan::take(const movie::Score& score, const movie::Span* span)
{
    m_first = m_last = m_frame;
    if (!span)
        return;
    const movie::Span& origin = originOf(m_movie, score, *span);
    m_origin = origin.id;
    m_first = origin.start;
    m_last = movie::lastPieceOf(m_movie, score, *span).end;
    m_cue = movie::heardCue(m_movie, score, *span);
}

double SoundingSpan::timeBetween(Frame first, Frame last) const
{
    if (m_clipTempo > 0)
        return (last - first) * 1000.0 / m_clipTempo;
    const movie::ScoreClock clock(m_movie);
    return (clock.secondsAt(last) - clock.secondsAt(first)) * 1000;
}

/// A fade-out that its span has no room for, as in a scene of one frame, waits until the span is left.
double SoundingSpan::fallAt(Frame frame) const
{
    if (m_cue.fadeOut <= 0 || m_cue.fadeOut > timeBetween(m_first, m_last + 1) + 1)
        return 1;
    return std::clamp(timeBetween(frame, m_last + 1) / m_cue.fadeOut, 0.0, 1.0);
}

std::optional<Voice> SoundingSpan::voiceOf(const movie::Member& member, MediaSource& media, double time) const
{
    std::optional<Voice> voice = Voice::of(member, media);
    if (!voice)
        return std::nullopt;
    trimVoice(*voice, m_cue.skipped);
    const double length = voice->end - voice->start;
    const double played = time * voice->samples->rate / 1000;
    if (length <= 0 || (voice->loopCount == 1 && played >= length))
        return std::nullopt;
    voice->start += std::fmod(played, length);
    shapeNew(*voice, time, m_cue.volume / 100.0);
    return voice;
}

void SoundingSpan::shapeNew(Voice& voice, double time, double level) const
{
    voice.envelope.volume = Ramp::still(level);
    voice.envelope.fall = Ramp::still(fallAt(m_frame));
    voice.envelope.lead = time;
    if (voice.start > 0)
        voice.soften();
    shape(voice, level);
}

void SoundingSpan::shape(Voice& voice, double level) const
{
    constexpr double volumeGlide = 20;
    Envelope& envelope = voice.envelope;
    envelope.fadeIn = m_cue.fadeIn;
    envelope.fadeOut = m_cue.fadeOut;
    envelope.volume.lead(voice.elapsedFrames, level, volumeGlide);
    if (const double fall = fallAt(m_frame + 1); fall != envelope.fall.to)
        envelope.fall.lead(voice.elapsedFrames, fall, std::max(timeBetween(m_frame, m_frame + 1), softEdge));
}

bool SoundingSpan::follow(Voice& voice) const
{
    shape(voice, m_cue.volume / 100.0);
    const int shift = m_cue.skipped - voice.envelope.skipped;
    if (shift == 0)
        return false;
    trimVoice(voice, m_cue.skipped);
    voice.seek(voice.position + shift * (voice.samples->rate / 1000.0));
    return true;
}

} // namespace footlight::runtime
