#include "model/movie/clipboard/MemberTransfer.h"

#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/MemberIds.h"
#include "model/movie/cast/MemberNeeds.h"
#include "model/movie/cast/MemberUses.h"
#include "model/movie/score/SpanSets.h"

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
    return first.content == second.content && first.script == second.script && first.behaviors == second.behaviors;
}

class MemberCarrier {
public:
    MemberCarrier(const Movie& movie, const Movie& source, int cast)
        : m_result{movie}
        , m_source(source)
        , m_firstSlot{cast, 1}
    {
    }

    Result<TransferredMembers> carry(std::span<const SpanId> spans, std::span<const MemberId> copied, Origin origin)
    {
        const MemberNeeds needs = needsOf(m_source, spans, copied);
        const std::set<MemberId> alwaysNew(copied.begin(), copied.end());
        for (const MemberRun& run : needs.runs) {
            const auto isPresent = [&](MemberId id) { return origin == Origin::SameMovie && isStillHere(id); };
            const bool mayReuse
                = std::ranges::none_of(run.members, [&](MemberId id) { return alwaysNew.contains(id); });
            if (std::ranges::none_of(run.members, isPresent) && !(mayReuse && reuseRun(run)))
                addRun(run);
        }
        for (const MemberId id : copied) {
            if (m_source.member(id) && !m_result.ids.contains(id))
                add(id, nextFreeSlot());
        }
        std::vector<MemberId> waiting = origin == Origin::SameMovie ? thoseGone(spans, copied) : needs.members;
        std::erase_if(waiting, [&](MemberId id) {
            return m_result.ids.contains(id) || (needs.namedOnly.contains(id) && isNameTaken(id));
        });
        // A clip can be compared with the movie's own only once its members have their new ids.
        while (std::erase_if(waiting, [this](MemberId id) { return settle(id); }) > 0)
            std::ranges::reverse(waiting);
        // Clips that contain one another have no right order, so they go last.
        for (const MemberId id : waiting)
            add(id, nextFreeSlot());
        if (m_failure)
            return *m_failure;
        for (const MemberId id : m_added) {
            Member member = *m_source.member(id);
            translate(member);
            member.id = m_result.ids[id];
            member.slot = m_result.movie.member(member.id)->slot;
            m_result.movie = *m_result.movie.withMember(std::move(member));
        }
        return m_result;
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

    /// Keeps the members that are still in the movie, and gives those that were deleted after the copy was made.
    std::vector<MemberId> thoseGone(std::span<const SpanId> spans, std::span<const MemberId> copied)
    {
        std::vector<MemberId> gone;
        const auto sort = [&](MemberId id) {
            if (m_result.ids.contains(id) || std::ranges::count(gone, id) > 0)
                return;
            if (isStillHere(id))
                m_result.ids[id] = id;
            else
                gone.push_back(id);
        };
        const auto sortHeldBy = [&](MemberId id) {
            if (m_source.member(id)) {
                Member holder = *m_source.member(id);
                visitMemberIds(holder, sort);
            }
        };
        for (Span& span : spansWithIds(m_source, spans))
            visitMemberIds(span, sort);
        std::ranges::for_each(copied, sortHeldBy);
        // The list grows as it is read.
        std::size_t next = 0;
        while (next < gone.size())
            sortHeldBy(gone[next++]);
        return gone;
    }

    bool isNameTaken(MemberId id) const
    {
        const Member* member = m_source.member(id);
        return member && !member->name.empty() && m_result.movie.memberNamed(member->name);
    }

    /// Whether the movie has the run's members from this slot on, and nothing that could be taken for one among them.
    bool hasRunAt(const MemberRun& run, Slot start) const
    {
        auto next = run.members.begin();
        for (int offset = 0; run.first.number + offset <= run.last; ++offset) {
            const Member* there = m_result.movie.memberAt({start.cast, start.number + offset});
            const Member* wanted = next == run.members.end() ? nullptr : m_source.member(*next);
            if (wanted && wanted->slot.number == run.first.number + offset) {
                // A clip's ids mean nothing here yet.
                if (!there || wanted->as<Clip>() || there->name != wanted->name || !hasSameContents(*there, *wanted))
                    return false;
                ++next;
            } else if (there && (there->as<Bitmap>() || there->type() == m_source.memberAt(run.first)->type())) {
                return false;
            }
        }
        return true;
    }

    Slot placeInRun(const MemberRun& run, MemberId id, Slot start) const
    {
        return {start.cast, start.number + m_source.member(id)->slot.number - run.first.number};
    }

    /// Keeps new members out of a run's empty slots.
    void reserve(const MemberRun& run, Slot start)
    {
        for (int offset = 0; run.first.number + offset <= run.last; ++offset)
            m_reserved.insert({start.cast, start.number + offset});
    }

    bool reuseRun(const MemberRun& run)
    {
        const std::vector<const Member*> members = m_result.movie.members();
        const auto first = std::ranges::find_if(members, [&](const Member* each) { return hasRunAt(run, each->slot); });
        if (first == members.end())
            return false;
        for (const MemberId id : run.members)
            m_result.ids[id] = m_result.movie.memberAt(placeInRun(run, id, (*first)->slot))->id;
        reserve(run, (*first)->slot);
        return true;
    }

    void addRun(const MemberRun& run)
    {
        Slot start = nextFreeSlot();
        for (Slot slot = start; slot.number - start.number <= run.last - run.first.number; ++slot.number) {
            if (const Slot free = freeSlotFrom(slot); free != slot)
                start = slot = free;
        }
        for (const MemberId id : run.members)
            add(id, placeInRun(run, id, start));
        reserve(run, start);
    }

    Slot freeSlotFrom(Slot from) const
    {
        Slot slot = m_result.movie.freeSlot(from);
        while (m_reserved.contains(slot))
            slot = m_result.movie.freeSlot({slot.cast, slot.number + 1});
        return slot;
    }

    Slot nextFreeSlot() { return m_firstSlot = freeSlotFrom(m_firstSlot); }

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
            movie = movie.withMissingMember(nextFreeSlot());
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
        add(id, nextFreeSlot());
        return true;
    }

    /// What the member holds is given its new ids at the end.
    void add(MemberId id, Slot slot)
    {
        Member member = *m_source.member(id);
        translate(member);
        if (const Result<AddedMember> added = addMember(m_result.movie, std::move(member), slot)) {
            m_result.movie = added->movie;
            m_result.ids[id] = added->id;
            m_added.push_back(id);
        } else {
            m_failure = added.error();
        }
    }

    TransferredMembers m_result;
    const Movie& m_source;
    Slot m_firstSlot; ///< No slot before it is free.
    std::set<Slot> m_reserved;
    std::vector<MemberId> m_added;
    std::optional<Error> m_failure;
};

} // namespace

Result<TransferredMembers> transferMembers(const Movie& movie, const Movie& source, std::span<const SpanId> spans,
                                           std::span<const MemberId> copied, Origin origin, int cast)
{
    Result<TransferredMembers> carried = MemberCarrier(movie, source, cast).carry(spans, copied, origin);
    if (!carried || origin == Origin::SameMovie)
        return carried;
    Settings settings = movie.settings();
    for (const Variable& variable : source.settings().variables) {
        const auto uses = [&](const auto& ids) {
            return source.member(ids.first) && usesVariable(*source.member(ids.first), variable);
        };
        if (!findVariable(settings.variables, variable.name) && std::ranges::any_of(carried->ids, uses))
            settings.variables.push_back(variable);
    }
    const Result<Movie> declared = carried->movie.withSettings(std::move(settings));
    return declared ? Result<TransferredMembers>({*declared, carried->ids}) : declared.error();
}

} // namespace footlight::movie
