#pragma once

#include "model/movie/score/SpanSets.h"

#include <functional>

/// Cutting and reshaping spans without changing what their frames show.
namespace footlight::movie {

/// Gives a member's natural size, which a tween to or from a size of the sprite's own depends on.
using MemberSizer = std::function<Size(const Member&)>;

/// Works out sprites' poses in one movie.
class Poser {
public:
    Poser(Movie movie, MemberSizer sizer);

    Size naturalSize(MemberId member) const;
    Pose poseAt(const Span& span, Frame frame) const;

    /// The span, if it has the `wanted` pose on each of its frames, to within a pixel's rounding. Otherwise the span
    /// with straight, even tweens and the extra keyframes that it takes.
    Span traced(Span span, const std::function<Pose(Frame)>& wanted) const;

    /// The frames of the span that lie in the period, moving as they did. There must be some.
    Span part(const Span& span, Period period) const;

private:
    bool follows(const Span& span, Period period, const std::function<Pose(Frame)>& wanted) const;

    Movie m_movie;
    MemberSizer m_sizer;
};

/// Whether the span's clip, video or sound carries on that of `earlier`.
bool goesOnFrom(const Movie& movie, const Span& span, const Span& earlier);
/// The span from whose start this one's clip or sound is timed: itself, unless it `continues` another. Where the
/// member changes between the two, only a clip that repeats goes on from another clip; all else starts over.
const Span& originOf(const Movie& movie, const Span& span);
/// The same in another score.
const Span& originOf(const Movie& movie, const Score& score, const Span& span);

/// Empties these frames of a channel. Spans that reach out of them keep the rest.
Result<Movie> clearCells(const Movie& movie, Channel channel, Period period, const MemberSizer& sizer);

} // namespace footlight::movie
