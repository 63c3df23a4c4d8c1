#pragma once

#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/MemberUses.h"

#include <span>
#include <vector>

/// Edits to where members lie. Spans, clips and parameters hold ids, and so follow without being touched.
namespace footlight::movie {

/// Puts the members side by side at `to`, in the order given. Those in the way close up into the slots that the
/// members left, or else move on as far as the next empty slots.
Result<Movie> moveMembers(const Movie& movie, std::span<const MemberId> ids, Slot to);

/// The members, each followed by its mask if the Mask ink gives it one.
std::vector<MemberId> withTheirMasks(const Movie& movie, const std::vector<MemberId>& ids);
/// Whether a member with these uses is a mask.
bool isMask(const std::vector<MemberUse>& uses);

/// Puts the members in the empty slots from `from` on, and disturbs no other.
Result<Movie> moveToEmptySlots(const Movie& movie, std::span<const MemberId> ids, Slot from);

/// Adds copies at `to`. A clip that is copied along with its pictures shows their copies.
Result<PastedMembers> duplicateMembers(const Movie& movie, std::span<const MemberId> ids, Slot to);

enum class Gaps { Keep, Close };

/// Deals members of one cast out in this order, into the slots that they hold or else from slot 1. A picture's mask
/// stays behind it.
Result<Movie> reorderMembers(const Movie& movie, const std::vector<MemberId>& order, Gaps gaps);

} // namespace footlight::movie
