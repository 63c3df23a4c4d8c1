#include "model/runtime/play/ScoreSounds.h"

#include "model/lingo/vm/StateHash.h"
#include "model/movie/ScoreClock.h"
#include "model/movie/score/SpanParts.h"

#include <cmath>
#include <utility>

namespace footlight::runtime {

namespace {

/// The parts of a split sound count as one, for which the first stands.
const movie::Span* soundSpanAt(const movie::Movie& movie, Channel channel, Frame frame)
{
    const movie::Span* span = movie.score().activeSpanAt(channel, frame);
    return span ? &originOf(movie, *span) : nullptr;
}

double secondsBetween(const movie::Movie& movie, Frame first, Frame last)
{
    const movie::ScoreClock clock(movie);
    return clock.secondsAt(last) - clock.secondsAt(first);
}

void startScoreSound(SoundChannel& channel, const movie::Member& member, MediaSource& media, double seconds)
{
    std::optional<Voice> voice = Voice::of(member, media);
    if (!voice || voice->samples->frameCount() == 0)
        return;
    voice->isScored = true;
    const double place = seconds * voice->samples->rate;
    if (voice->loopCount == 1 && place >= voice->end)
        return;
    channel.play(*voice);
    channel.voice->position = std::fmod(place, voice->end);
}

} // namespace

void ScoreSounds::follow(const movie::Movie& movie, MediaSource& media, Mixer& mixer, Frame frame)
{
    const bool isFirst = !std::exchange(m_hasBegun, true);
    for (int index = 0; index < std::ssize(m_spans); ++index) {
        SoundChannel& channel = mixer[index + 1];
        const movie::Span* span = channel.isPuppet ? nullptr : soundSpanAt(movie, sound1Channel + index, frame);
        const SpanId id = span ? span->id : SpanId{};
        if (std::exchange(m_spans[index], id) == id && !isFirst)
            continue;
        if (channel.voice && channel.voice->isScored)
            channel.voice.reset();
        if (const movie::Member* member = span ? movie.member(span->memberAt(frame)) : nullptr)
            startScoreSound(channel, *member, media, isFirst ? secondsBetween(movie, span->start, frame) : 0);
    }
}

void ScoreSounds::rewind(const movie::Movie& movie)
{
    for (SpanId& id : m_spans) {
        const movie::Span* span = movie.span(id);
        const movie::Member* member = span ? movie.member(span->memberAt(span->start)) : nullptr;
        if (member && member->as<movie::Sound>() && !member->as<movie::Sound>()->loop && span->start == 1)
            id = {};
    }
}

void ScoreSounds::addTo(lingo::StateHash& hash) const
{
    const auto& [spans, hasBegun] = *this;
    hash.add(hasBegun);
    for (const SpanId span : spans)
        hash.add(static_cast<bool>(span));
}

} // namespace footlight::runtime
