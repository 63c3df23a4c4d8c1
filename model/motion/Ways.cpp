#include "model/motion/Ways.h"

#include <algorithm>
#include <map>
#include <queue>

namespace footlight::motion {

PointF firstStretch(const RectF& box, PointF goal, Spaces spaces, int owner, int goalOwner)
{
    // The places lie on a lattice, which a passage may fall between. A slimmer box finds it, and the real one slides
    // in.
    const double side = std::min(box.width(), box.height());
    const double pitch = std::max(side / 2, 8.0);
    const Convex slim{box.grown(-side / 4)};
    std::vector<Solid> near;
    const auto isOpen = [&](const Convex& shape, PointF from, PointF to) {
        near.clear();
        for (const Space* space : spaces)
            space->gather(shape.box.translated(from).united(shape.box.translated(to)), near);
        return std::ranges::none_of(near, [&](const Solid& solid) {
            return solid.surface == Surface::Wall && solid.owner != owner && solid.owner != goalOwner
                   && sweep(shape, from, solid.shape, to - from, 1);
        });
    };
    if (isOpen({box}, {}, goal))
        return goal;

    using Place = std::pair<int, int>;
    struct Reached {
        Place from;
        int steps = 0;
    };
    const auto shiftTo = [pitch](Place place) { return PointF{place.first * pitch, place.second * pitch}; };
    const auto stepsLeft = [&](Place place) {
        const PointF rest = goal - shiftTo(place);
        return (std::abs(rest.x) + std::abs(rest.y)) / pitch;
    };
    std::map<Place, Reached> reached{{Place(), Reached()}};
    std::priority_queue<std::pair<double, Place>, std::vector<std::pair<double, Place>>, std::greater<>> open;
    open.emplace(0, Place());
    Place nearest;
    while (!open.empty() && std::ssize(reached) < mostWayPlaces && stepsLeft(nearest) > 1) {
        const Place place = open.top().second;
        open.pop();
        for (const Place& way : {Place{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Place next{place.first + way.first, place.second + way.second};
            if (reached.contains(next) || !isOpen(slim, shiftTo(place), shiftTo(next)))
                continue;
            const int steps = reached[place].steps + 1;
            reached[next] = {place, steps};
            // A little greed spares it the many ways that are just as long.
            open.emplace(steps + 1.01 * stepsLeft(next), next);
            nearest = stepsLeft(next) < stepsLeft(nearest) ? next : nearest;
        }
    }
    constexpr int longestStretch = 12;
    Place end = nearest;
    while (reached[end].steps > longestStretch || (reached[end].steps > 1 && !isOpen({box}, {}, shiftTo(end))))
        end = reached[end].from;
    // Where the real box is caught on a corner, it steps aside first.
    const PointF stretch = shiftTo(end);
    for (int aside = 1; !isOpen({box}, {}, stretch) && aside <= side / 4 + 1; ++aside) {
        for (const int sign : {-1, 1}) {
            if (const PointF step = PointF{stretch.y, stretch.x} * (sign * aside / pitch);
                isOpen({box}, {}, step) && isOpen({box}, step, step + stretch))
                return step;
        }
    }
    return stretch;
}

} // namespace footlight::motion
