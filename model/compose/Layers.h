#pragma once

#include "model/base/RecentValues.h"
#include "model/compose/Placement.h"
#include "model/draw/Canvas.h"
#include "model/movie/Effects.h"

namespace footlight::compose {

/// Quads that are drawn together on a clear ground, and then masked or given effects. A layer is found again by its
/// quads, so one that has not changed is as quick to draw as any picture, on every back end.
class Layers {
public:
    struct Recipe {
        Size size;
        std::vector<draw::Quad> quads;
        std::optional<std::vector<draw::Quad>> mask;
        movie::SharedEffects effects;
        Transform effectsToPixels; ///< What their lengths are mapped by.
    };

    /// It must outlive this.
    explicit Layers(draw::Canvas& canvas);

    draw::SharedTexture textureOf(Recipe recipe);
    void age() { m_made.age(); }

private:
    struct Entry {
        Recipe recipe; ///< Without its textures, which are not kept alive for its sake.
        std::vector<std::weak_ptr<const draw::Texture>> textures;
        draw::SharedTexture made;

        bool isFor(const Recipe& wanted) const;
    };

    draw::SharedTexture drawn(Size size, std::span<const draw::Quad> quads);
    draw::Quad blurredQuad(draw::SharedTexture texture, double size);
    draw::SharedTexture withEffects(draw::SharedTexture picture, const movie::Effects& effects,
                                    const Transform& toPixels);

    draw::Canvas& m_canvas;
    RecentValues<std::size_t, Entry> m_made{160, 16};
};

} // namespace footlight::compose
