#pragma once

#include "model/compose/Artwork.h"
#include "model/compose/Layers.h"
#include "model/compose/Vectors.h"

#include <array>

namespace footlight::compose {

/// Where a picture is to go.
struct Target {
    Transform fromStage; ///< It may zoom and shift, but not turn.
    Rect bounds; ///< All of the target. What is made for it does not depend on the areas.
    std::vector<Rect> areas; ///< The parts that will be drawn. Sprites that touch none cost next to nothing.

    static Target whole(const Transform& fromStage, const Rect& bounds) { return {fromStage, bounds, {bounds}}; }
};

/// Turns display lists into quads, which is all that a back end has to draw. Shapes, text and vector pictures come at
/// the target's true resolution.
class Compositor {
public:
    /// All must outlive this. The canvas makes textures of texts, and of the two ends of a transition.
    Compositor(Pictures& pictures, text::Typesetter& typesetter, draw::Canvas& canvas);

    /// The stage's color and its sprites, clipped to the stage. Each call counts as a frame for the caches.
    std::vector<draw::Quad> stage(const runtime::DisplayList& picture, const Target& target);
    /// Sprites alone, wherever they lie.
    std::vector<draw::Quad> sprites(std::span<const runtime::DisplayItem> items, const Target& target);

private:
    /// The stage as a texture, without its transition.
    struct Still {
        runtime::DisplayList picture;
        draw::SharedTexture texture;
    };

    void addStill(std::vector<draw::Quad>& quads, const runtime::DisplayList& picture, const Target& target);
    void addRunningTransition(std::vector<draw::Quad>& quads, const runtime::DisplayList& picture,
                              const Target& target);
    draw::SharedTexture stillOf(const runtime::DisplayList& picture, Size size);
    void addSprites(std::vector<draw::Quad>& quads, std::span<const runtime::DisplayItem> items,
                    const Placement& parent, std::span<const Rect> areas);
    /// These three are each for one sprite. Each calls the next.
    void addMasked(std::vector<draw::Quad>& quads, const runtime::DisplayItem& item,
                   std::span<const runtime::DisplayItem* const> masks, const Placement& parent);
    void addWithEffects(std::vector<draw::Quad>& quads, const runtime::DisplayItem& item, const Placement& parent,
                        std::span<const Rect> areas);
    void addBare(std::vector<draw::Quad>& quads, const runtime::DisplayItem& item, const Placement& own,
                 std::span<const Rect> areas);
    void addButton(std::vector<draw::Quad>& quads, const runtime::DisplayItem& item, const Placement& own,
                   std::span<const Rect> areas);
    std::optional<draw::Quad> quadOfVideo(const runtime::DisplayItem& item, const Placement& own);

    void addPicture(std::vector<draw::Quad>& quads, const runtime::DisplayItem& item, const Placement& own);
    std::optional<draw::Quad> quadOfShape(const runtime::DisplayItem& item, const Placement& own);

    Pictures& m_pictures;
    draw::Canvas& m_canvas;
    Artwork m_artwork;
    Vectors m_vectors;
    Layers m_layers;
    std::array<Still, 2> m_stills; ///< The latest first.
};

} // namespace footlight::compose
