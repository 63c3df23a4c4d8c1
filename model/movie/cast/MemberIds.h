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

/// The picture of tiles or particles, a button's faces, or a video's sound. Some may be none.
std::span<MemberId> membersWithin(Member& member);
std::span<const MemberId> membersWithin(const Member& member);
/// Those, and then its versions in other languages.
std::vector<MemberId*> namedMembers(Member& member);

/// Those of a clip's spans, its `namedMembers`, and those of the member's behaviors, but not its own id.
void visitMemberIds(Member& member, const MemberIdVisitor& visit);

/// A clip's spans, one that shows each of its `namedMembers`, and one that shows nothing and has the
/// member's behaviors.
std::vector<Span> spansHeldBy(const Member& member);

} // namespace footlight::movie
