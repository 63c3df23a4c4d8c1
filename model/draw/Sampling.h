#pragma once

#include "model/draw/RunBatch.h"

/// The kernels that read a texture between its pixels. Each target pixel mixes the four texture pixels around its
/// center, whatever part of the quad is being drawn, so bands and repainted areas join exactly.
namespace footlight::draw {

struct Sampling {
    const Texture* texture = nullptr;
    Rect source;
    Point origin; ///< A place on the target, near the quad, from which `toTexture` counts.
    Transform toTexture;
    bool hasSoftEdges = false;
    bool isCrisp = false;
};

/// For a `toTexture` that does not turn. The quad must reach every pixel of `area`. Leaves the batch empty.
void drawUpright(const Sampling& sampling, const Surface& target, const Rect& area, RunBatch& batch);
/// Its edges must be soft, unless the texture's are clear.
void drawTurned(const Sampling& sampling, const Surface& target, const Rect& area, RunBatch& batch);

} // namespace footlight::draw
