#include "model/movie/score/SpriteLinks.h"

#include "model/movie/NestedValues.h"

#include <algorithm>
#include <set>

namespace footlight::movie {

namespace {

/// Replaces each link of one span by what `target` gives for it.
template <typename Target>
void redirectLinks(Movie& movie, const Span& user, const Target& target)
{
    bool changes = false;
    visitParameterValues<SpanId>(user, [&](SpanId id) { changes = changes || target(id) != id; });
    if (!changes)
        return;
    Span redirected = user;
    visitParameterValues<SpanId>(redirected, [&](SpanId& id) { id = target(id); });
    movie = *movie.withSpan(std::move(redirected));
}

SpanId heirFor(const Movie& movie, const Span& user, SpanId target, const std::vector<SpanId>& heirs)
{
    const auto isThere = [&](SpanId id) { return movie.span(id) != nullptr; };
    const auto meetsUser = [&](SpanId id) { return isThere(id) && shareFrames(*movie.span(id), user); };
    if (meetsUser(target))
        return target;
    if (const auto meeting = std::ranges::find_if(heirs, meetsUser); meeting != heirs.end())
        return *meeting;
    const auto first = std::ranges::find_if(heirs, isThere);
    return isThere(target) || first == heirs.end() ? target : *first;
}

bool carriesOn(const Span* earlier, const Span* later)
{
    return earlier && later && earlier->name == later->name
           && (!later->name.empty() || earlier->memberAt(earlier->end) == later->memberAt(later->start));
}

} // namespace

bool shareFrames(const Span& first, const Span& second)
{
    return first.start <= second.end && second.start <= first.end;
}

std::vector<SpanId> partsOfSprite(const Movie& movie, SpanId sprite)
{
    const Span* part = movie.span(sprite);
    if (!part)
        return {};
    while (carriesOn(movie.score().spanAt(part->channel, part->start - 1), part))
        part = movie.score().spanAt(part->channel, part->start - 1);
    std::vector<SpanId> parts{part->id};
    while (carriesOn(part, movie.score().spanAt(part->channel, part->end + 1))) {
        part = movie.score().spanAt(part->channel, part->end + 1);
        parts.push_back(part->id);
    }
    return parts;
}

Movie withLinksPassedOn(const Movie& movie, const Heirs& heirs)
{
    if (heirs.empty())
        return movie;
    Movie result = movie;
    for (const Span* user : movie.score().spans()) {
        redirectLinks(result, *user, [&](SpanId target) {
            const auto found = heirs.find(target);
            return found == heirs.end() ? target : heirFor(movie, *user, target, found->second);
        });
    }
    return result;
}

Movie withPiecesLinked(const Movie& movie, std::span<const SpanId> pieces)
{
    Movie result = movie;
    for (const SpanId id : pieces) {
        if (const Span* piece = movie.span(id))
            redirectLinks(result, *piece,
                          [&](SpanId target) { return heirFor(movie, *piece, target, partsOfSprite(movie, target)); });
    }
    return result;
}

Movie withCopiesLinked(const Movie& movie, std::span<const SpanId> added, const std::map<SpanId, SpanId>& copies)
{
    Movie result = movie;
    for (const SpanId id : added) {
        redirectLinks(result, *movie.span(id), [&](SpanId target) {
            const auto copy = copies.find(target);
            return copy == copies.end() ? target : copy->second;
        });
    }
    return result;
}

void cutOutsideLinks(std::vector<Span>& spans)
{
    std::set<SpanId> together;
    for (const Span& span : spans)
        together.insert(span.id);
    for (Span& span : spans)
        visitParameterValues<SpanId>(span, [&](SpanId& id) { id = !id || together.contains(id) ? id : lostSpan; });
}

Movie withSpanIdsSpent(const Movie& movie, const Movie& other)
{
    if (movie.nextSpanId() >= other.nextSpanId())
        return movie;
    // A movie remembers the highest id that it has held.
    const SpanId last{other.nextSpanId().value - 1};
    const Result<Movie> holding
        = movie.withSpan({.id = last, .channel = transitionChannel, .start = maxFrame, .end = maxFrame});
    return holding ? holding->withoutSpan(last) : movie;
}

} // namespace footlight::movie
