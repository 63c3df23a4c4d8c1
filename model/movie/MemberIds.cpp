#include "model/movie/MemberIds.h"

#include "model/movie/NestedValues.h"

#include <set>

namespace footlight::movie {

namespace {

template <typename AnySpan, typename Visit>
void walkMemberIds(AnySpan& span, const Visit& visit)
{
    using Role = MemberUse::Role;
    for (auto& keyframe : span.keyframes) {
        if (keyframe.pose.member)
            visit(keyframe.pose.member, Role::Picture, MemberId());
    }
    for (auto& attachment : span.behaviors) {
        if (attachment.script)
            visit(attachment.script, Role::Behavior, MemberId());
        for (auto& parameter : attachment.parameters) {
            visitNested<MemberId>(parameter.value, [&](auto& id) {
                if (id)
                    visit(id, Role::Parameter, attachment.script);
            });
        }
    }
}

} // namespace

void visitMemberIds(Span& span, const MemberIdVisitor& visit)
{
    walkMemberIds(span, [&visit](MemberId& id, MemberUse::Role, MemberId) { visit(id); });
}

void visitMemberIds(const Span& span, const MemberRoleVisitor& visit)
{
    walkMemberIds(span, visit);
}

void visitMemberIds(Member& member, const MemberIdVisitor& visit)
{
    if (auto* filmLoop = member.as<FilmLoop>()) {
        for (Span& sprite : filmLoop->sprites)
            visitMemberIds(sprite, visit);
    }
}

std::vector<MemberId> withNeededMembers(const Movie& movie, std::span<const MemberId> members)
{
    std::vector<MemberId> found;
    std::set<MemberId> seen;
    const auto note = [&](MemberId id) {
        if (seen.insert(id).second)
            found.push_back(id);
    };
    std::ranges::for_each(members, note);
    for (std::size_t next = 0; next < found.size();) {
        if (const Member* member = movie.member(found[next++])) {
            Member copy = *member;
            visitMemberIds(copy, note);
        }
    }
    return found;
}

std::vector<MemberId> membersNeededBy(const Movie& movie, std::vector<Span> spans)
{
    std::vector<MemberId> named;
    for (Span& span : spans)
        visitMemberIds(span, [&named](MemberId id) { named.push_back(id); });
    return withNeededMembers(movie, named);
}

} // namespace footlight::movie
