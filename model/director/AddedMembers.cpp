#include "model/director/AddedMembers.h"

namespace footlight::director {

Result<MemberId> addMember(Draft& draft, const std::string& castName, movie::Member member)
{
    if (!draft.lastAdded.contains(castName)) {
        movie::Settings settings = draft.movie.settings();
        settings.casts.push_back({.name = castName});
        Result<movie::Movie> grown = draft.movie.withSettings(std::move(settings));
        if (!grown)
            return grown.error();
        draft.movie = *std::move(grown);
        draft.lastAdded[castName] = {static_cast<int>(draft.movie.settings().casts.size()), 0};
    }
    Slot& slot = draft.lastAdded[castName];
    ++slot.number;
    member.id = draft.movie.nextMemberId();
    member.slot = slot;
    if (const Result<void> done = draft.movie.put(member); !done)
        return done.error();
    return member.id;
}

} // namespace footlight::director
