#pragma once

#include "model/movie/Span.h"

#include <span>

namespace footlight::director {

/// Gives the span few keyframes with which it has the right pose on every frame: exactly in its member, loc and size,
/// and to within a step of blend or color and a hundredth of a degree.
///
/// `changes` are the poses in order, each lasting until the next, from offset 0. `hints` are more offsets to try.
void fitKeyframes(movie::Span& span, std::span<const movie::Keyframe> changes, std::span<const int> hints = {});

} // namespace footlight::director
