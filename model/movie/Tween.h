#pragma once

#include "model/movie/Span.h"

namespace footlight::movie {

/// The pose at `offset`, which lies between the keyframe at `index` and the next. Whatever the span's tweening, every
/// keyframe is reached in its own frame.
Pose tweenedPose(const Span& span, std::size_t index, int offset, Size natural);
/// How far along that leg it is, from 0 to 1, or a little beyond for an easing that overshoots.
double tweenedProgress(const Span& span, std::size_t index, int offset);

/// What makes the part of that leg between two offsets, as a leg of its own, move as it does here.
Easing keptEasing(const Span& span, std::size_t index, int first, int last);
/// None if the sprite neither moves nor changes its size between those two keyframes.
std::optional<Glide> tweenedGlide(const Span& span, std::size_t index, int offset, Size natural);

} // namespace footlight::movie
