#include "model/movie/score/SpanSets.h"

#include "model/movie/score/ChannelEdits.h"

#include <algorithm>

namespace footlight::movie {

std::vector<Span> spansWithIds(const Movie& movie, std::span<const SpanId> ids)
{
    std::vector<Span> found;
    for (const SpanId id : ids) {
        if (const Span* span = movie.span(id))
            found.push_back(*span);
    }
    return found;
}

std::vector<Span> spritesWithIds(const Movie& movie, std::span<const SpanId> ids)
{
    std::vector<Span> sprites = spansWithIds(movie, ids);
    std::erase_if(sprites, [](const Span& span) { return !span.isSprite(); });
    std::ranges::sort(sprites, {}, [](const Span& span) { return std::pair(span.channel, span.start); });
    return sprites;
}

Period periodOf(std::span<const Span> spans)
{
    return {std::ranges::min_element(spans, {}, &Span::start)->start,
            std::ranges::max_element(spans, {}, &Span::end)->end};
}

Result<void> checkSpansUnlocked(const Movie& movie, std::span<const SpanId> spans)
{
    for (const SpanId id : spans) {
        if (const Span* span = movie.span(id); span && movie.score().isLocked(*span))
            return checkSpanIsOpen(movie, *span);
    }
    return {};
}

Result<Movie> replaceSpans(const Movie& movie, std::vector<Span> spans, std::span<const SpanId> removed)
{
    std::vector<SpanId> changed(removed.begin(), removed.end());
    for (const Span& span : spans)
        changed.push_back(span.id);
    if (const Result<void> unlocked = checkSpansUnlocked(movie, changed); !unlocked)
        return unlocked.error();

    Movie result = movie;
    for (const SpanId id : removed)
        result = result.withoutSpan(id);
    for (const Span& span : spans) {
        const Span* old = result.span(span.id);
        if (old && (old->channel != span.channel || old->start != span.start || old->end != span.end))
            result = result.withoutSpan(span.id);
    }
    for (Span& span : spans) {
        if (const Result<void> unlocked = checkSpanIsOpen(movie, {.channel = span.channel}); !unlocked)
            return unlocked.error();
        if (!span.id)
            span.id = result.nextSpanId();
        Result<Movie> edited = result.withSpan(std::move(span));
        if (!edited)
            return edited;
        result = *std::move(edited);
    }
    return result;
}

} // namespace footlight::movie
