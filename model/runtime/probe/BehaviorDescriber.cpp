#include "model/runtime/probe/BehaviorDescriber.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

movie::Span withoutStoredValues(movie::Span span)
{
    for (movie::Attachment& attachment : span.behaviors)
        attachment.parameters.clear();
    return span;
}

bool differOnlyInValues(const movie::Movie& first, const movie::Movie& second)
{
    const movie::Diff diff = first.diff(second);
    return !diff.settings && diff.members.empty() && std::ranges::all_of(diff.spans, [&](SpanId id) {
        return first.span(id) && second.span(id)
               && withoutStoredValues(*first.span(id)) == withoutStoredValues(*second.span(id));
    });
}

} // namespace

BehaviorDescription BehaviorDescriber::describe(const movie::Movie& movie, MediaSource& media, MemberId script,
                                                Placement placement)
{
    const auto [answer, isNew]
        = answersFor(movie).descriptions.try_emplace({script, placement.channel, placement.frame});
    if (isNew) {
        answer->second = describeBehavior(movie, media, script, placement);
        ++m_probeCount;
    }
    return answer->second;
}

BehaviorDescriber::Answers& BehaviorDescriber::answersFor(const movie::Movie& movie)
{
    // A dialog's preview and the movie beneath it are asked about in turn.
    constexpr std::size_t mostMovies = 2;
    const auto known
        = std::ranges::find_if(m_recent, [&](const Answers& each) { return differOnlyInValues(each.movie, movie); });
    if (known != m_recent.end())
        return *known;
    if (m_recent.size() == mostMovies)
        m_recent.pop_back();
    return m_recent.emplace_front(Answers{movie});
}

} // namespace footlight::runtime
