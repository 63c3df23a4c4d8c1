#pragma once

#include "model/compose/TransitionTypes.h"

#include <vector>

namespace footlight::compose {

/// Part of one of a transition's two pictures.
struct TransitionPiece {
    bool isNew = true;
    Rect target;
    Rect source;
};

/// What to draw over the old picture, in order, for a type that wipes, slides or zooms; nothing for one that
/// dissolves or fades. Edges move `chunk` pixels at a time, and the rectangles may reach beyond `size`.
std::vector<TransitionPiece> transitionPieces(const TransitionType& type, Size size, int chunk, double progress);

} // namespace footlight::compose
