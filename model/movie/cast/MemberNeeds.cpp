#include "model/movie/cast/MemberNeeds.h"

#include "model/movie/cast/MemberIds.h"

#include <algorithm>

namespace footlight::movie {

namespace {

std::vector<MemberRun> joinedRuns(const Movie& movie, std::vector<MemberRun> runs)
{
    std::ranges::sort(runs, {}, &MemberRun::first);
    std::vector<MemberRun> joined;
    for (MemberRun& run : runs) {
        if (joined.empty() || joined.back().first.cast != run.first.cast || joined.back().last < run.first.number) {
            joined.push_back(std::move(run));
            continue;
        }
        MemberRun& whole = joined.back();
        whole.last = std::max(whole.last, run.last);
        std::vector<MemberId> members;
        const auto slotOf = [&](MemberId id) { return movie.member(id)->slot; };
        std::ranges::set_union(whole.members, run.members, std::back_inserter(members), {}, slotOf, slotOf);
        whole.members = std::move(members);
    }
    return joined;
}

class NeedFinder {
public:
    explicit NeedFinder(const Movie& movie)
        : m_movie(movie)
    {
        for (const auto& [id, uses] : allUses(movie)) {
            for (const MemberUse& use : uses)
                (use.holder ? m_usedByMember[use.holder] : m_usedBySpan[use.span]).push_back(id);
        }
    }

    MemberNeeds find(std::span<const SpanId> spans, std::span<const MemberId> members) &&
    {
        for (const MemberId id : members)
            need(id);
        for (const SpanId id : spans) {
            if (const Span* span = m_movie.span(id))
                searchSpan(*span);
            needByName(m_usedBySpan[id]);
        }
        for (std::size_t next = 0; next < m_needs.members.size();) {
            const Member* member = m_movie.member(m_needs.members[next++]);
            if (!member)
                continue;
            for (const Span& span : spansHeldBy(*member))
                searchSpan(span);
            needByName(m_usedByMember[member->id]);
        }
        m_needs.runs = joinedRuns(m_movie, std::move(m_needs.runs));
        return std::move(m_needs);
    }

private:
    bool note(MemberId id)
    {
        const bool isNew = m_seen.insert(id).second;
        if (isNew)
            m_needs.members.push_back(id);
        return isNew;
    }

    void need(MemberId id)
    {
        note(id);
        m_needs.namedOnly.erase(id);
    }

    void needByName(const std::vector<MemberId>& ids)
    {
        for (const MemberId id : ids) {
            if (note(id))
                m_needs.namedOnly.insert(id);
        }
    }

    void searchSpan(const Span& span)
    {
        visitMemberIds(span, [this](MemberId id, MemberUse::Role, MemberId) { need(id); });
        for (MemberRun& run : m_runs.runsOf(span)) {
            for (const MemberId id : run.members)
                need(id);
            m_needs.runs.push_back(std::move(run));
        }
    }

    const Movie& m_movie;
    RunFinder m_runs{m_movie};
    std::map<SpanId, std::vector<MemberId>> m_usedBySpan;
    std::map<MemberId, std::vector<MemberId>> m_usedByMember;
    std::set<MemberId> m_seen;
    MemberNeeds m_needs;
};

} // namespace

MemberNeeds needsOf(const Movie& movie, std::span<const SpanId> spans, std::span<const MemberId> members)
{
    return NeedFinder(movie).find(spans, members);
}

} // namespace footlight::movie
