#pragma once

#include "model/motion/Space.h"

namespace footlight::motion {

/// The sides of a rectangle, as bits.
enum Side : std::uint8_t { LeftSide = 1, TopSide = 2, RightSide = 4, BottomSide = 8 };

struct Mover {
    Convex shape; ///< At the beginning of the frame.
    PointF step;
    int owner = 0; ///< It passes through the solids that have the same one.
    /// It keeps its pace on slopes and does not slip down them, and it rides on what it stands on.
    bool walks = false;
    bool wasStanding = false;
    bool passesPlatforms = false;
    bool hasLeapt = false; ///< It was put where it is, so it may leave a solid by any side.
    std::uint8_t edges = 0; ///< The sides of the world that stop it.
};

struct Contact {
    int owner = 0; ///< Zero for an edge of the world.
    PointF normal;

    /// Of the mover.
    Side side() const;
    bool operator==(const Contact&) const = default;
};

struct Move {
    PointF shift;
    std::vector<Contact> contacts;
    bool isStanding = false;
    bool isCrushed = false; ///< A moving solid left it no room, and has gone into it.
};

/// Takes a mover through one frame, in which the solids move too. It slides along what it meets, and is pushed by what
/// meets it. The order of the solids makes no difference.
Move move(const Mover& mover, Spaces spaces, const RectF& world);

} // namespace footlight::motion
