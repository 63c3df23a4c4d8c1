#include "model/movie/score/Stacking.h"

#include "model/base/Translation.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpanSets.h"

#include <algorithm>
#include <set>

namespace footlight::movie {

namespace {

std::span<const SpanId> rivalsIn(const Movie& movie, const Span& sprite, Channel channel)
{
    return spansBetween(movie, channel, sprite.start, sprite.end);
}

/// The channels in front of the sprite, or behind it, that have something in its frames, from the nearest.
/// Behind it, they stop short of a locked sprite, which cannot make way.
std::vector<Channel> rivalChannels(const Movie& movie, const Span& sprite, int direction)
{
    std::vector<Channel> found;
    const Channel last = movie.score().lastChannel();
    for (Channel channel = sprite.channel + direction; channel >= 1 && channel <= last; channel += direction) {
        const std::span<const SpanId> rivals = rivalsIn(movie, sprite, channel);
        if (direction < 0
            && std::ranges::any_of(rivals, [&](SpanId id) { return movie.score().isLocked(*movie.span(id)); }))
            break;
        if (!rivals.empty())
            found.push_back(channel);
    }
    return found;
}

/// Moves the sprite to a channel. What is there goes one channel forward, and so on.
Result<Movie> wedgeInto(const Movie& movie, Span sprite, Channel channel)
{
    const SpanId own = sprite.id;
    sprite.channel = channel;
    std::vector<Span> moved{std::move(sprite)};
    std::set<SpanId> seen{own};
    for (std::size_t next = 0; next < moved.size(); ++next) {
        for (const SpanId id : rivalsIn(movie, moved[next], moved[next].channel)) {
            if (seen.insert(id).second)
                ++moved.emplace_back(*movie.span(id)).channel;
        }
    }
    return replaceSpans(movie, std::move(moved));
}

Result<Movie> stepForward(const Movie& movie, const Span& sprite, Channel rivals)
{
    std::vector<Span> swapped = spansWithIds(movie, rivalsIn(movie, sprite, rivals));
    for (Span& rival : swapped)
        --rival.channel;
    swapped.emplace_back(sprite).channel = rivals;
    const Result<Movie> result = replaceSpans(movie, std::move(swapped));
    return result ? result : wedgeInto(movie, sprite, rivals + 1);
}

} // namespace

Result<Movie> restackSprites(const Movie& movie, std::span<const SpanId> spans, Restack how)
{
    const int direction = how == Restack::Forward || how == Restack::ToFront ? 1 : -1;
    const std::set<SpanId> chosen(spans.begin(), spans.end());
    const auto holdsOthers = [&](const Movie& in, const Span& sprite, Channel channel) {
        return std::ranges::any_of(rivalsIn(in, sprite, channel), [&](SpanId id) { return !chosen.contains(id); });
    };
    std::vector<Span> sprites = spritesWithIds(movie, spans);
    const bool canPass = std::ranges::any_of(sprites, [&](const Span& sprite) {
        return std::ranges::any_of(rivalChannels(movie, sprite, direction),
                                   [&](Channel channel) { return holdsOthers(movie, sprite, channel); });
    });
    if (!canPass)
        return Error{direction > 0 ? translated("The selection is already in front.")
                                   : translated("The selection is already as far back as it can go.")};
    // In this order the chosen sprites stay as they were among themselves.
    if (how == Restack::Forward || how == Restack::ToBack)
        std::ranges::reverse(sprites);

    Result<Movie> result = movie;
    for (const Span& original : sprites) {
        const Movie now = *result;
        const Span& sprite = *now.span(original.id);
        const std::vector<Channel> rivals = rivalChannels(now, sprite, direction);
        if (rivals.empty())
            continue;
        const Channel beyond = rivals.back() + direction;
        if (how == Restack::ToFront || how == Restack::ToBack)
            result
                = wedgeInto(now, sprite, beyond >= 1 && rivalsIn(now, sprite, beyond).empty() ? beyond : rivals.back());
        else if (holdsOthers(now, sprite, rivals.front()))
            result = direction > 0 ? stepForward(now, sprite, rivals.front()) : wedgeInto(now, sprite, rivals.front());
        if (!result)
            break;
    }
    return result;
}

} // namespace footlight::movie
