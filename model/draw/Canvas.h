#pragma once

#include "model/base/RecentValues.h"
#include "model/draw/Quad.h"
#include "model/draw/Workers.h"

#include <bit>
#include <span>

namespace footlight::draw {

/// The software back end. It draws in bands that fit a processor's cache, on every processor when there is enough to
/// do. The pixels depend on the quads alone: not on the areas, the threads, or what it has drawn before.
class Canvas {
public:
    Canvas();

    /// Draws the quads in order, within `areas`, which must not overlap.
    void draw(const Surface& target, std::span<const Quad> quads, std::span<const Rect> areas);
    void draw(const Surface& target, std::span<const Quad> quads);
    void age() { m_stamps.age(); }

private:
    struct Plan;

    /// Names an upright quad's pixels, wherever on the target they are put.
    struct StampKey {
        const Texture* texture;
        Rect source;
        Transform toCorner; ///< To the target, counting from the quad's top left there.
        bool isCrisp;

        std::size_t hash() const
        {
            const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
            return hashOf(texture, bits(toCorner.m11), bits(toCorner.m22), bits(toCorner.dx + toCorner.dy + 1));
        }
        bool operator==(const StampKey&) const = default;
    };

    struct Stamp {
        std::weak_ptr<const Texture> original; ///< It keeps another from being given that address.
        SharedTexture pixels;
    };

    Plan planOf(const Quad& quad, const Rect& limits);
    SharedTexture stampOf(Plan plan, Size size);
    void carryOut(const Surface& target, std::span<const Plan> plans, std::span<const Rect> areas);

    SharedTexture m_white;
    /// Scaled pictures that have been drawn more than once, such as all those of a stage that is fitted to its window.
    RecentValues<StampKey, Stamp> m_stamps{128, 8};
    std::vector<std::size_t> m_seenOnce; ///< Hashes of their keys.
    Workers m_workers;
};

} // namespace footlight::draw
