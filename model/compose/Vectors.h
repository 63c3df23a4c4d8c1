#pragma once

#include "model/base/RecentValues.h"
#include "model/compose/Placement.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::compose {

/// Vector shapes as textures. One that only moves, fades or changes its tint is not made again.
class Vectors {
public:
    /// With no paint yet. `own` is the sprite's local space. None if nothing of it shows.
    std::optional<draw::Quad> quadOf(const runtime::DisplayItem& item, const Placement& own);
    void age() { m_made.age(); }

private:
    struct Key {
        const movie::Member* member;
        RectF rect;
        double drawn;
        Transform toWindow;
        Size size;
        std::size_t fingerprint;

        std::size_t hash() const { return fingerprint; }
        bool operator==(const Key&) const = default;
    };

    struct Entry {
        std::shared_ptr<const movie::Member> member; ///< It keeps another from being given that address.
        draw::SharedTexture texture;
    };

    RecentValues<Key, Entry> m_made{128, 16};
    /// Keeping a shape that changes in every frame would only push out the rest.
    std::vector<std::size_t> m_seenOnce = std::vector<std::size_t>(8192);
};

} // namespace footlight::compose
