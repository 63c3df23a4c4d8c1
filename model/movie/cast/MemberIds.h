#pragma once

#include "model/movie/cast/MemberUses.h"

#include <functional>
#include <set>

/// The one list of the places where a span or a member names a member.
namespace footlight::movie {

using MemberIdVisitor = std::function<void(MemberId&)>;

/// Keyframes, behaviors, and parameters to any depth. Ids that mean "none" are passed over.
void visitMemberIds(Span& span, const MemberIdVisitor& visit);

/// The same ids, with how the span uses each and, for a parameter, the behavior that it belongs to.
using MemberRoleVisitor = std::function<void(MemberId id, MemberUse::Role role, MemberId behavior)>;
void visitMemberIds(const Span& span, const MemberRoleVisitor& visit);

/// Those of a film loop's sprites, but not the member's own id.
void visitMemberIds(Member& member, const MemberIdVisitor& visit);

/// The members that the spans name, and all that film loops among them hold in turn. Missing members are among them.
std::set<MemberId> membersHeldBy(const Movie& movie, std::vector<Span> spans);

} // namespace footlight::movie
