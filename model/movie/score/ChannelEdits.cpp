#include "model/movie/score/ChannelEdits.h"

#include "model/movie/score/PoseEdits.h"

namespace footlight::movie {

Result<Movie> changeChannel(const Movie& movie, Channel channel, const std::function<void(ChannelSettings&)>& change)
{
    ScoreSettings settings = movie.score().settings();
    change(settings.channels[channel]);
    return movie.withScoreSettings(std::move(settings));
}

Result<void> checkSpanIsOpen(const Movie& movie, const Span& span)
{
    return movie.score().isLocked(span) ? lockedError(span) : Result<void>();
}

Result<Movie> respectingLocks(const Movie& before, Result<Movie> edited)
{
    if (!edited)
        return edited;
    for (const SpanId id : before.diff(*edited).spans) {
        Result<void> open = before.span(id) ? checkSpanIsOpen(before, *before.span(id)) : Result<void>();
        if (const Span* now = edited->span(id); open && now)
            open = checkSpanIsOpen(before, {.channel = now->channel});
        if (!open)
            return open.error();
    }
    return edited;
}

} // namespace footlight::movie
