#include "model/movie/MemberTransfer.h"

#include "model/movie/CastEdits.h"
#include "model/movie/MemberIds.h"

#include <algorithm>

namespace footlight::movie {

namespace {

/// Paths are left out, because saving may change them.
bool hasSameContents(Member first, Member second)
{
    for (Member* member : {&first, &second}) {
        if (auto* bitmap = member->as<Bitmap>())
            bitmap->file.path.clear();
        if (auto* sound = member->as<Sound>())
            sound->file.path.clear();
        if (member->script)
            member->script->path.clear();
    }
    return first.content == second.content && first.script == second.script;
}

class MemberCarrier {
public:
    MemberCarrier(const Movie& movie, const Movie& source, int cast)
        : m_result{movie}
        , m_source(source)
        , m_firstSlot{cast, 1}
    {
    }

    Result<TransferredMembers> carry(std::span<const MemberId> wanted, Origin origin)
    {
        std::vector<MemberId> waiting = withNeededMembers(m_source, wanted);
        if (origin == Origin::SameMovie)
            keepThoseStillHere(wanted, waiting);
        // A film loop can be compared with the movie's own only once its members have their new ids.
        while (std::erase_if(waiting, [this](MemberId id) { return settle(id); }) > 0)
            std::ranges::reverse(waiting);
        // The rest hold one another.
        for (const MemberId id : waiting)
            add(id, *m_source.member(id));
        for (const MemberId id : waiting) {
            if (m_failure)
                break;
            Member member = *m_result.movie.member(m_result.ids[id]);
            translate(member);
            m_result.movie = *m_result.movie.withMember(std::move(member));
        }
        return m_failure ? Result<TransferredMembers>(*m_failure) : m_result;
    }

private:
    /// An id is given out again after an undo, so it is not proof enough by itself.
    bool isStillHere(MemberId id) const
    {
        const Member* then = m_source.member(id);
        const Member* now = m_result.movie.member(id);
        if (!then)
            return id < m_result.movie.nextMemberId();
        return now && now->type() == then->type() && (now->name == then->name || hasSameContents(*now, *then));
    }

    void keepThoseStillHere(std::span<const MemberId> wanted, std::vector<MemberId>& waiting)
    {
        std::vector<MemberId> gone(wanted.begin(), wanted.end());
        const auto keep = [this](MemberId id) { return isStillHere(id) && (m_result.ids[id] = id); };
        std::erase_if(gone, keep);
        waiting = withNeededMembers(m_source, gone);
        std::erase_if(waiting, keep);
    }

    /// False when some id has no counterpart yet.
    bool translate(Member& member) const
    {
        bool isWhole = true;
        visitMemberIds(member, [&](MemberId& id) {
            const auto found = m_result.ids.find(id);
            isWhole = isWhole && found != m_result.ids.end();
            id = found == m_result.ids.end() ? MemberId{} : found->second;
        });
        return isWhole;
    }

    bool settle(MemberId id)
    {
        Movie& movie = m_result.movie;
        if (!m_source.member(id)) {
            m_result.ids[id] = movie.nextMemberId();
            movie = movie.withMissingMember(movie.freeSlot(m_firstSlot));
            return true;
        }
        Member member = *m_source.member(id);
        if (!translate(member))
            return false;
        for (const Member* each : movie.members()) {
            if (each->name == member.name && hasSameContents(*each, member)) {
                m_result.ids[id] = each->id;
                return true;
            }
        }
        add(id, std::move(member));
        return true;
    }

    void add(MemberId id, Member member)
    {
        if (const Result<AddedMember> added = addMember(m_result.movie, std::move(member), m_firstSlot)) {
            m_result.movie = added->movie;
            m_result.ids[id] = added->id;
        } else {
            m_failure = added.error();
        }
    }

    TransferredMembers m_result;
    const Movie& m_source;
    Slot m_firstSlot;
    std::optional<Error> m_failure;
};

} // namespace

Result<TransferredMembers> transferMembers(const Movie& movie, const Movie& source, std::span<const MemberId> wanted,
                                           Origin origin, int cast)
{
    return MemberCarrier(movie, source, cast).carry(wanted, origin);
}

} // namespace footlight::movie
