#pragma once

#include "model/media/TransitionTypes.h"

#include <QRect>

#include <vector>

namespace footlight::media {

/// Part of one of a transition's two pictures.
struct TransitionPiece {
    bool isNew = true;
    QRect target;
    QRect source;
};

/// What to draw over the old picture, in order, for a type that wipes, slides or zooms; nothing for one that
/// dissolves. Edges move `chunk` pixels at a time, and the rectangles may reach beyond `size`.
std::vector<TransitionPiece> transitionPieces(const TransitionType& type, QSize size, int chunk, double progress);

} // namespace footlight::media
