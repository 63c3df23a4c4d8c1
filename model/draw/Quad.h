#pragma once

#include "model/base/Ink.h"
#include "model/draw/Texture.h"

namespace footlight::draw {

/// How pixels meet those that are there already: they are tinted, the ink mixes the two, and alpha and opacity say how
/// much of that shows.
struct Paint {
    Tint tint;
    Ink ink = Ink::Copy; ///< Those that do not read the destination are all alike here.
    int opacity = 255;

    bool operator==(const Paint&) const = default;
};

/// The one drawing command, which every back end carries out: part of a texture, laid on the target.
struct Quad {
    SharedTexture texture; ///< Null for plain white.
    Rect source; ///< In the texture's pixels. Nothing outside it is looked at.
    Transform transform; ///< From those to the target's.
    Rect clip;
    Paint paint;
    /// An upright quad's edges cover their pixels partly, rather than leave no seam. A turned one's always do.
    bool hasSoftEdges = false;
    /// Enlarged pixels stay square, rather than flow into one another.
    bool isCrisp = false;
};

} // namespace footlight::draw
