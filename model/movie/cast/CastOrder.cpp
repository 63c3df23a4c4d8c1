#include "model/movie/cast/CastOrder.h"

#include "model/base/Translation.h"
#include "model/movie/cast/MemberIds.h"

#include <algorithm>
#include <map>
#include <set>

namespace footlight::movie {

namespace {

using NewSlots = std::map<MemberId, Slot>;

Result<Movie> withSlots(const Movie& movie, const NewSlots& places)
{
    Result<Movie> result = movie;
    const auto put = [&result](MemberId id, Slot slot) {
        if (!result)
            return;
        Member member = *result->member(id);
        member.slot = slot;
        result = result->withMember(std::move(member));
    };
    // Members that swap places wait in a spare cast meanwhile.
    Settings roomier = movie.settings();
    roomier.casts.emplace_back();
    result = movie.withSettings(roomier);
    Slot spare{static_cast<int>(roomier.casts.size()), 1};
    NewSlots moves;
    for (const auto& [id, slot] : places) {
        if (!movie.member(id))
            return Error{translated("That member is no longer in the cast.")};
        if (slot.cast < 1 || slot.cast >= spare.cast)
            return Error{translated("There is no cast %1.", slot.cast)};
        if (slot != movie.member(id)->slot)
            moves[id] = slot;
    }
    for (const auto& [id, slot] : moves) {
        put(id, spare);
        ++spare.number;
    }
    for (const auto& [id, slot] : moves)
        put(id, slot);
    return result ? result->withSettings(movie.settings()) : result;
}

} // namespace

Result<Movie> moveMembers(const Movie& movie, std::span<const MemberId> ids, Slot to)
{
    if (to.number < 1 || to.number > maxMemberNumber)
        return Error{translated("Members are numbered from 1 to %1.", maxMemberNumber)};
    const std::set<MemberId> moving(ids.begin(), ids.end());
    const std::vector<const Member*> present = movie.members(to.cast);
    // The cast by number, without the members that move, and with room at the end.
    std::vector<MemberId> row(std::max(present.empty() ? 0 : present.back()->slot.number, to.number) + ids.size() + 2);
    std::set<int> vacated;
    for (const Member* member : present) {
        if (moving.contains(member->id))
            vacated.insert(member->slot.number);
        else
            row[member->slot.number] = member->id;
    }
    int next = to.number;
    const bool isTaken = static_cast<bool>(row[next]);
    next += isTaken ? 1 : 0;
    bool hasClosedUp = false;
    for (const MemberId id : ids) {
        int gap = next - 1;
        while (row[gap])
            --gap;
        if (isTaken && vacated.erase(gap) > 0) {
            row.erase(row.begin() + gap);
            row.insert(row.begin() + next - 1, id);
            hasClosedUp = true;
            continue;
        }
        if (!hasClosedUp && id == ids.front())
            next = to.number;
        row.erase(std::find(row.begin() + next, row.end(), MemberId()));
        row.insert(row.begin() + next++, id);
    }
    NewSlots places;
    for (int number = 1; number < std::ssize(row); ++number) {
        if (row[number])
            places[row[number]] = {to.cast, number};
    }
    return withSlots(movie, places);
}

bool isMask(const std::vector<MemberUse>& uses)
{
    return std::ranges::count(uses, MemberUse::Role::Mask, &MemberUse::role) > 0;
}

std::vector<MemberId> withTheirMasks(const Movie& movie, const std::vector<MemberId>& ids)
{
    MemberUses uses = allUses(movie);
    std::vector<MemberId> all;
    std::set<MemberId> taken;
    for (const MemberId id : ids) {
        const Member* member = movie.member(id);
        while (member && taken.insert(member->id).second) {
            all.push_back(member->id);
            member = movie.memberAt({member->slot.cast, member->slot.number + 1});
            if (member && !isMask(uses[member->id]))
                break;
        }
    }
    return all;
}

Result<Movie> moveToEmptySlots(const Movie& movie, std::span<const MemberId> ids, Slot from)
{
    const std::set<MemberId> moving(ids.begin(), ids.end());
    NewSlots places;
    for (const MemberId id : ids) {
        while (movie.memberAt(from) && !moving.contains(movie.memberAt(from)->id))
            ++from.number;
        places[id] = from;
        ++from.number;
    }
    return withSlots(movie, places);
}

Result<PastedMembers> duplicateMembers(const Movie& movie, std::span<const MemberId> ids, Slot to)
{
    PastedMembers copies{.movie = movie};
    std::map<MemberId, MemberId> copyOf;
    for (const MemberId id : ids) {
        if (movie.member(id))
            copyOf.try_emplace(id, MemberId{movie.nextMemberId().value + static_cast<std::uint32_t>(copyOf.size())});
    }
    for (const MemberId id : ids) {
        if (!movie.member(id))
            continue;
        Member copy = *movie.member(id);
        visitMemberIds(copy, [&](MemberId& held) { held = copyOf.contains(held) ? copyOf[held] : held; });
        const Result<AddedMember> added = addMember(copies.movie, std::move(copy), to);
        if (!added)
            return added.error();
        copies.movie = added->movie;
        copies.members.push_back(added->id);
    }
    const Result<Movie> moved = moveMembers(copies.movie, copies.members, to);
    if (!moved)
        return moved.error();
    copies.movie = *moved;
    return copies;
}

Result<Movie> reorderMembers(const Movie& movie, const std::vector<MemberId>& order, Gaps gaps)
{
    MemberUses uses = allUses(movie);
    std::map<Slot, MemberId> held;
    for (const MemberId id : order) {
        if (const Member* member = movie.member(id))
            held[member->slot] = id;
    }
    const auto isMaskAt = [&](Slot slot) {
        return held.contains(slot) && held.contains({slot.cast, slot.number - 1}) && isMask(uses[held[slot]]);
    };
    // A picture and its mask need two slots side by side, which only a cast without gaps is sure to have.
    const auto staysPut = [&](Slot slot) {
        const auto masks = [&](Slot at) {
            const Member* member = movie.memberAt(at);
            return member && isMask(uses[member->id]);
        };
        return gaps == Gaps::Keep && (masks(slot) || masks({slot.cast, slot.number + 1}));
    };
    std::erase_if(held, [&](const auto& each) { return staysPut(each.first); });

    NewSlots places;
    auto next = held.begin();
    for (const MemberId id : order) {
        Slot slot = movie.member(id) ? movie.member(id)->slot : Slot();
        if (!held.contains(slot) || isMaskAt(slot))
            continue;
        do {
            const Slot packed{slot.cast, static_cast<int>(places.size()) + 1};
            places[held[slot]] = gaps == Gaps::Close ? packed : (next++)->first;
            ++slot.number;
        } while (isMaskAt(slot));
    }
    return withSlots(movie, places);
}

} // namespace footlight::movie
