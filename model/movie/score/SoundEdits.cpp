#include "model/movie/score/SoundEdits.h"

#include "model/movie/ScoreClock.h"
#include "model/movie/score/SpanParts.h"

namespace footlight::movie {

namespace {

/// Trims are whole milliseconds and frames are not, so a few may be left over when one is undone by hand.
constexpr int trimRounding = 4;

int millisecondsFrom(const ScoreClock& clock, Frame from, Frame to)
{
    return toCoordinate(
        std::clamp<double>((clock.secondsAt(to) - clock.secondsAt(from)) * 1000, -maxSoundTime, maxSoundTime));
}

} // namespace

bool playsSoundOrVideo(const Movie& movie, const Span& span)
{
    const Member* member = movie.member(span.memberAt(span.start));
    return isSoundChannel(span.channel) || (member && member->as<Video>());
}

const Span& lastPieceOf(const Movie& movie, const Score& score, const Span& span)
{
    const Span* last = &span;
    for (const Span* next = score.spanAt(span.channel, span.end + 1); next && goesOnFrom(movie, *next, *last);
         next = score.spanAt(span.channel, next->end + 1))
        last = next;
    return *last;
}

SoundCue heardCue(const Movie& movie, const Score& score, const Span& span)
{
    SoundCue cue = originOf(movie, score, span).sound;
    cue.volume = span.sound.volume;
    cue.fadeOut = lastPieceOf(movie, score, span).sound.fadeOut;
    return cue;
}

double levelOf(const SoundCue& cue, double secondsIn, double secondsLeft)
{
    const auto faded
        = [](double seconds, int fade) { return fade > 0 ? std::clamp(seconds * 1000 / fade, 0.0, 1.0) : 1.0; };
    return cue.volume / 100.0 * faded(secondsIn, cue.fadeIn) * faded(secondsLeft, cue.fadeOut);
}

Result<Movie> withHeardCue(const Movie& movie, SpanId id, SoundCue cue)
{
    const Span* span = movie.span(id);
    if (!span)
        return movie;
    for (int* time : {&cue.skipped, &cue.fadeIn, &cue.fadeOut})
        *time = std::clamp(*time, 0, maxSoundTime);
    const ScoreClock clock(movie);
    const Span& first = originOf(movie, *span);
    const Span& last = lastPieceOf(movie, movie.score(), *span);
    std::vector<Span> changed;
    for (Span piece : spansWithIds(movie, spansBetween(movie, span->channel, first.start, last.end))) {
        // Later pieces know their place in the sound too, for when they are parted from the first.
        if (cue.skipped != first.sound.skipped)
            piece.sound.skipped
                = std::min(cue.skipped + millisecondsFrom(clock, first.start, piece.start), maxSoundTime);
        if (piece.id == id)
            piece.sound.volume = std::clamp(cue.volume, 0, maxVolume);
        if (piece.id == first.id)
            piece.sound.fadeIn = cue.fadeIn;
        if (piece.id == last.id)
            piece.sound.fadeOut = cue.fadeOut;
        if (piece.sound != movie.span(piece.id)->sound)
            changed.push_back(std::move(piece));
    }
    return replaceSpans(movie, std::move(changed));
}

int skippedFrom(const Movie& movie, const Span& span, Frame start)
{
    const Span& first = originOf(movie, span);
    const int skipped = first.sound.skipped + millisecondsFrom(ScoreClock(movie), first.start, start);
    return start < span.start && skipped <= trimRounding ? 0 : std::clamp(skipped, 0, maxSoundTime);
}

Frame untrimmedStart(const Movie& movie, const Span& span)
{
    const ScoreClock clock(movie);
    const Span& first = originOf(movie, span);
    const double begins = clock.secondsAt(first.start) - (first.sound.skipped - trimRounding) / 1000.0;
    const Frame start = begins > 0 ? clock.framesLasting(1, begins) : 1;
    return std::min(first.sound.skipped > 0 ? start : first.start, span.start);
}

Channel roomiestSoundRow(const Movie& movie, Frame frame, int length)
{
    const auto roomIn = [&](Channel channel) {
        return movie.score().channelSettings(channel).locked ? 0 : roomAt(movie, {channel, frame}, length);
    };
    Channel best = sound1Channel;
    for (Channel channel = sound2Channel; isSoundChannel(channel); ++channel)
        best = roomIn(channel) > roomIn(best) ? channel : best;
    return best;
}

} // namespace footlight::movie
