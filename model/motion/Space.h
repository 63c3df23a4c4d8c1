#pragma once

#include "model/motion/Convex.h"
#include "model/motion/Grid.h"
#include "model/movie/TileMap.h"

#include <memory>

namespace footlight::motion {

/// A platform stops only what comes from above. The last two stop nothing, though the top of a ladder is a platform.
enum class Surface { Wall, Platform, Ladder, Hurting };

struct Solid {
    Convex shape; ///< Where it is at the end of the frame,
    PointF shift; ///< and how far it came in that frame.
    Surface surface = Surface::Wall;
    int owner = 0;
};

struct TileLayer {
    std::shared_ptr<const movie::TileMap> map;
    Transform toWorld; ///< From units of one tile.
    PointF shift;
    int owner = 0;

    /// Adds its tiles that come into the area during the frame. Solid ones that stand in a row are one.
    void gather(const RectF& area, std::vector<Solid>& found) const;
};

/// All that there is to run into in one frame.
class Space {
public:
    Space() = default;
    Space(std::vector<Solid> solids, std::vector<TileLayer> layers);

    bool isEmpty() const { return m_solids.empty() && m_layers.empty(); }
    /// Adds what comes into the area during the frame, and perhaps a little more.
    void gather(const RectF& area, std::vector<Solid>& found) const;
    std::size_t bytes() const { return 2 * m_solids.size() * sizeof(Solid); }

private:
    std::vector<Solid> m_solids;
    std::vector<TileLayer> m_layers;
    Grid m_grid;
};

using Spaces = std::span<const Space* const>;

} // namespace footlight::motion
