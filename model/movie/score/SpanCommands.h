#pragma once

#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpanParts.h"

/// The commands that reshape spans. All refuse to change what is locked.
namespace footlight::movie {

/// Gives each sprite that covers the frame a keyframe there, with the pose that it has.
Result<Movie> keySprites(const Movie& movie, std::span<const SpanId> spans, Frame frame, const MemberSizer& sizer);

/// Whether the span has a keyframe at the frame, and another to fall back on.
bool hasSpareKeyframe(const Span& span, Frame frame);

/// Removes each sprite's spare keyframe at the frame. Without its first, a sprite waits at its second.
Result<Movie> unkeySprites(const Movie& movie, std::span<const SpanId> spans, Frame frame);

/// Begins a new span at the frame in each that runs across it, in which a clip or a sound goes on without a break.
/// The answer holds the new ones.
Result<Placed> splitSpans(const Movie& movie, std::span<const SpanId> spans, Frame frame, const MemberSizer& sizer);

/// Makes one span of those in each channel, which tweens across any gaps and has the behaviors of all.
Result<Movie> joinSpans(const Movie& movie, std::span<const SpanId> spans, const MemberSizer& sizer);

/// Plays the sprites backwards over the frames that they take up together.
Result<Movie> reverseSprites(const Movie& movie, std::span<const SpanId> spans, const MemberSizer& sizer);

/// Stretches each span to end at the frame, or to start there if it is earlier than the span.
Result<Movie> extendSpans(const Movie& movie, std::span<const SpanId> spans, Frame frame);

/// The types of member that a span in this channel can show or play.
std::vector<MemberType> memberTypesFor(Channel channel);

/// Puts `member` wherever each span has the member that it shows nearest to the frame.
Result<Movie> exchangeMember(const Movie& movie, std::span<const SpanId> spans, Frame frame, MemberId member);

/// Adds a sprite at `loc`, in front, that shows each visual member for a frame.
Result<Placed> castToTime(const Movie& movie, std::span<const MemberId> members, Frame frame, Point loc);

/// Replaces sprites by the one furthest back, with a keyframe for each of them, `separation` frames apart.
Result<Movie> spaceToTime(const Movie& movie, std::span<const SpanId> spans, Frame frame, int separation,
                          const MemberSizer& sizer);

} // namespace footlight::movie
