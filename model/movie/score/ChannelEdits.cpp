#include "model/movie/score/ChannelEdits.h"

#include "model/movie/score/PoseEdits.h"

namespace footlight::movie {

Result<Movie> changeChannel(const Movie& movie, Channel channel, const std::function<void(ChannelSettings&)>& change)
{
    ScoreSettings settings = movie.score().settings();
    change(settings.channels[channel]);
    return movie.withScoreSettings(std::move(settings));
}

std::pair<Channel, Channel> folderAround(const Score& score, Channel channel)
{
    const std::string& name = score.channelSettings(channel).folder;
    const auto edge = [&](int step) {
        Channel reached = channel;
        while (!name.empty() && score.channelSettings(reached + step).folder == name)
            reached += step;
        return reached;
    };
    return {edge(-1), edge(1)};
}

bool beginsFolder(const Score& score, Channel channel)
{
    const std::string& name = score.channelSettings(channel).folder;
    return isSpriteChannel(channel) && !name.empty() && score.channelSettings(channel - 1).folder != name;
}

Result<Movie> putInFolder(const Movie& movie, Channel first, Channel last, const std::string& name)
{
    Result<Movie> result = movie;
    for (Channel channel = first; result && channel <= last; ++channel) {
        result = changeChannel(*result, channel, [&](ChannelSettings& settings) {
            settings.folder = name;
            settings.isFolded = false;
        });
    }
    return result;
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
