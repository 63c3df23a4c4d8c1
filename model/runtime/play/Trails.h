#pragma once

#include "model/runtime/play/Sprites.h"

#include <map>

namespace footlight::runtime {

/// The pictures that sprites with trails have left on the stage. They lie just behind the backmost of those sprites,
/// and go when the last of their spans ends.
class Trails {
public:
    /// Keeps the sprites with trails as they are in a picture that is being drawn.
    void stamp(const DisplayList& picture, const Sprites& sprites, MediaSource& media);
    void drawInto(DisplayList& picture, const Sprites& sprites);
    bool isEmpty() const { return m_makers.empty(); }
    void addTo(Footprint& footprint) const;

private:
    void flatten(Size stage, MediaSource& media);

    std::vector<DisplayItem> m_left; ///< Oldest first.
    std::map<Channel, DisplayItem> m_latest; ///< Each joins the rest when its sprite next looks different.
    std::map<Channel, SpriteHandle> m_makers;
};

} // namespace footlight::runtime
