#include "model/runtime/play/ScoreSounds.h"

#include <cmath>
#include <utility>

namespace footlight::runtime {

namespace {

const movie::Span* spanInForce(const movie::Movie& movie, Channel channel, Frame frame)
{
    return movie.isChannelOn(channel) ? movie.spanAt(channel, frame) : nullptr;
}

/// From the drawing of one frame to that of a later one, if nothing waits for input or a sound.
double secondsBetweenDrawings(const movie::Movie& movie, Frame first, Frame last)
{
    double seconds = 0;
    for (Frame frame = first; frame < last; ++frame) {
        const movie::Span* cue = spanInForce(movie, tempoChannel, frame);
        const bool isDelayed = cue && cue->tempo.kind == movie::TempoCue::Kind::Delay;
        seconds += std::max(1.0 / movie.tempoAt(frame), isDelayed ? cue->tempo.delay / 1000.0 : 0);
        const movie::Span* effect = spanInForce(movie, transitionChannel, frame);
        const movie::Member* member
            = effect && effect->start == frame ? movie.member(effect->memberAt(frame)) : nullptr;
        if (const auto* transition = member ? member->as<movie::Transition>() : nullptr)
            seconds += transition->duration / 1000.0;
    }
    return seconds;
}

void startScoreSound(SoundChannel& channel, const movie::Member& member, MediaSource& media, double seconds)
{
    const std::shared_ptr<const Samples> samples = media.samples(member);
    if (!samples || samples->data.empty())
        return;
    Voice voice = Voice::of(samples, member.slot);
    voice.isScored = true;
    voice.loopCount = member.as<movie::Sound>()->loop ? 0 : 1;
    const double place = seconds * samples->rate;
    if (voice.loopCount == 1 && place >= voice.end)
        return;
    channel.play(voice);
    channel.voice->position = std::fmod(place, voice.end);
}

} // namespace

void ScoreSounds::follow(const movie::Movie& movie, MediaSource& media, Mixer& mixer, Frame frame)
{
    const bool isFirst = !std::exchange(m_hasBegun, true);
    for (int index = 0; index < std::ssize(m_spans); ++index) {
        SoundChannel& channel = mixer[index + 1];
        const movie::Span* span = channel.isPuppet ? nullptr : spanInForce(movie, sound1Channel + index, frame);
        const SpanId id = span ? span->id : SpanId{};
        if (std::exchange(m_spans[index], id) == id && !isFirst)
            continue;
        if (channel.voice && channel.voice->isScored)
            channel.voice.reset();
        if (const movie::Member* member = span ? movie.member(span->memberAt(frame)) : nullptr)
            startScoreSound(channel, *member, media, isFirst ? secondsBetweenDrawings(movie, span->start, frame) : 0);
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

} // namespace footlight::runtime
