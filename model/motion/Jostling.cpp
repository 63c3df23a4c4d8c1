#include "model/motion/Jostling.h"

#include "model/motion/Grid.h"

namespace footlight::motion {

void jostle(std::span<Jostler> all)
{
    const auto boxOf = [](const Jostler& disc) {
        return RectF{disc.center.x, disc.center.y, disc.center.x, disc.center.y}.grown(disc.radius);
    };
    std::vector<RectF> boxes(all.size());
    std::ranges::transform(all, boxes.begin(), boxOf);
    const Grid grid(std::move(boxes));

    std::vector<PointF> kicks(all.size());
    grid.forEachPair([&](std::size_t own, std::size_t other) {
        const PointF apart = all[own].center - all[other].center;
        const double distance = apart.length();
        const double depth = all[own].radius + all[other].radius - distance;
        if (depth <= 0)
            return;
        const PointF normal = distance > 0 ? apart * (1 / distance) : PointF{1, 0};
        const PointF kick = normal * std::max((all[other].velocity - all[own].velocity).dot(normal), 0.0);
        kicks[own] = kicks[own] + kick;
        kicks[other] = kicks[other] - kick;
        all[own].push = all[own].push + normal * (depth / 2);
        all[other].push = all[other].push - normal * (depth / 2);
    });
    for (std::size_t index = 0; index < all.size(); ++index) {
        Jostler& disc = all[index];
        if (disc.push == PointF() && kicks[index] == PointF())
            continue;
        if (const double length = disc.push.length(); length > disc.radius)
            disc.push = disc.push * (disc.radius / length);
        if (const PointF turned = disc.velocity + kicks[index]; kicks[index] != PointF() && turned.length() > 0)
            disc.velocity = turned * (disc.velocity.length() / turned.length());
    }
}

} // namespace footlight::motion
