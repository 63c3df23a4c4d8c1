#pragma once

#include "model/draw/Quad.h"
#include "model/movie/Member.h"

namespace footlight::compose {

/// The two pictures of a transition. Both are of the whole stage, at one zoom.
struct TransitionEnds {
    draw::SharedTexture from;
    draw::SharedTexture to;
    Size stage;
    Rect area; ///< The part of the stage that takes part. The rest shows `to`.
};

/// What draws the stage, in the pictures' own pixels, as it looks `progress` of the way: exactly `from` at 0 and `to`
/// at 1. Working in those pixels leaves no seams at any zoom.
std::vector<draw::Quad> quadsOfTransition(const TransitionEnds& ends, const movie::Transition& transition,
                                          double progress);

} // namespace footlight::compose
