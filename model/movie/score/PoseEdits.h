#pragma once

#include "model/movie/Movie.h"

#include <functional>

/// Edits of how sprites lie on the stage, in all their frames or in one.
namespace footlight::movie {

/// Which frames of a sprite an edit is for.
struct PoseScope {
    Frame frame = 1; ///< The frame that the designer sees.
    bool isFrameOnly = false; ///< Otherwise the edit is for every keyframe, and adds none.
    std::function<Size(const Member&)> naturalSize;

    /// Empty for a missing member.
    Size naturalSizeOf(const Movie& movie, MemberId id) const;
    Pose shownPose(const Movie& movie, const Span& span) const;
};

/// Says that the span, or else its channel, is locked.
Error lockedError(const Span& span);

/// Calls `change` on a copy of each sprite. Other spans and locked sprites are passed over, and it fails if every
/// sprite is locked.
Result<Movie> editSprites(const Movie& movie, std::span<const SpanId> spans, const std::function<void(Span&)>& change);

/// Calls `change` on the poses in scope. A frame gains a keyframe only if its pose changes.
void repose(const Movie& movie, Span& span, const PoseScope& scope, const std::function<void(Pose&)>& change);
Result<Movie> reposeSprites(const Movie& movie, std::span<const SpanId> spans, const PoseScope& scope,
                            const std::function<void(Pose&)>& change);

void movePose(Pose& pose, Point by);
/// Resizes the pose in the proportion of `to` to `from`. One that comes to its natural size follows its member again.
void scalePose(Pose& pose, Size natural, Size from, Size to);

/// Moves the point of the sprite's path that is at the scope's frame. A straight path becomes an arc when it gains its
/// third keyframe.
Result<Movie> bendPath(const Movie& movie, SpanId span, const PoseScope& scope, Point by);

} // namespace footlight::movie
