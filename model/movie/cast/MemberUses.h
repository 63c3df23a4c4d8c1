#pragma once

#include "model/movie/Movie.h"

#include <map>
#include <vector>

namespace footlight::movie {

/// One place that needs a member: a span of the score, or else another member.
struct MemberUse {
    enum class Role {
        Picture, ///< The span or clip shows or plays it.
        Behavior,
        Parameter, ///< A parameter names it, or it lies in a run between two that do.
        Mask, ///< It follows a picture that the span or clip draws with the Mask ink.
        Script, ///< A script's text gives its name or number.
    };

    Role role = Role::Picture;
    SpanId span;
    MemberId behavior; ///< For a parameter, the behavior that it belongs to.
    MemberId holder; ///< The clip, or the member with the script. None for a span.
    int line = 0; ///< Of the script.

    bool operator==(const MemberUse&) const = default;
};

using MemberUses = std::map<MemberId, std::vector<MemberUse>>;

/// For each member that has any: the score's uses in order of channel and time, then other members' uses.
MemberUses allUses(const Movie& movie);
std::vector<MemberUse> usesOf(const Movie& movie, MemberId id);

/// Whether its script names the variable, or its text does in braces.
bool usesVariable(const Member& member, const Variable& variable);

/// Whether nothing needs the member. A movie script runs without being named, and so is always needed.
bool isUnused(const Member& member, const MemberUses& uses);

} // namespace footlight::movie
