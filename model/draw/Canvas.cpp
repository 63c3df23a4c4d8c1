#include "model/draw/Canvas.h"

#include "model/draw/Sampling.h"

#include <bit>
#include <utility>

namespace footlight::draw {

namespace {

/// The pixels of a band, with those that are drawn on them, stay in a processor's own cache.
constexpr int bandPixels = 88 * 1024;
/// About a millisecond of work. For less, waking other threads is not worth what it costs.
constexpr std::int64_t leastSharedPixels = 2'500'000;
constexpr std::int64_t mostStampPixels = 9'000'000;

std::int64_t pixelsIn(const Rect& rect)
{
    return std::int64_t{rect.width()} * rect.height();
}

/// Sums of fractions are seldom exact, and a turn by 180 degrees leaves a trace of a sine.
double withoutDust(double value)
{
    constexpr double grain = 1 << 30;
    return value != 0 && std::abs(value) < maxCoordinate ? std::rint(value * grain) / grain : value;
}

} // namespace

/// How one quad is drawn.
struct Canvas::Plan {
    enum class Kind { Fill, Aligned, Upright, Turned };

    Rect area;
    Kind kind = Kind::Fill;
    bool replaces = false; ///< Nothing that lies behind `area` shows.
    const Quad* quad = nullptr;
    Sampling sampling; ///< An aligned texture has its pixel 0, 0 at the origin.
    SharedTexture stamp;

    void draw(const Surface& target, const Rect& part) const
    {
        const Paint* paint = replaces ? nullptr : &quad->paint;
        const Texture& texture = *sampling.texture;
        const auto rows = static_cast<std::size_t>(part.height());
        if (kind == Kind::Aligned) {
            const Point corner = part.topLeft() - sampling.origin;
            blend(Block{{target.row(part.top) + part.left, texture.row(corner.y) + corner.x, part.width()},
                        rows,
                        target.stride,
                        texture.size().width},
                  paint);
        } else if (kind != Kind::Fill) {
            RunBatch batch(paint);
            (kind == Kind::Upright ? drawUpright : drawTurned)(sampling, target, part, batch);
        } else if (quad->paint.opacity == 255 && !readsDestination(quad->paint.ink)) {
            fillRows(target, part, quad->paint.tint.apply(white).argb());
        } else {
            // Every row comes from one line of white.
            for (int left = part.left; left < part.right; left += texture.size().width)
                blend(Block{{target.row(part.top) + left, texture.row(0),
                             std::min(part.right - left, texture.size().width)},
                            rows,
                            target.stride,
                            0},
                      paint);
        }
    }
};

Canvas::Canvas()
    : m_white(makeTexture({1024, 1}, [](const Surface& surface) { surface.fill(~0U); }))
    , m_seenOnce(1024)
{
}

void Canvas::draw(const Surface& target, std::span<const Quad> quads)
{
    const Rect all = target.rect();
    draw(target, quads, {&all, 1});
}

void Canvas::draw(const Surface& target, std::span<const Quad> quads, std::span<const Rect> areas)
{
    std::vector<Plan> plans;
    plans.reserve(quads.size());
    for (const Quad& quad : quads) {
        if (Plan plan = planOf(quad, quad.clip.intersected(target.rect())); !plan.area.isEmpty())
            plans.push_back(std::move(plan));
    }
    carryOut(target, plans, areas);
}

Canvas::Plan Canvas::planOf(const Quad& quad, const Rect& limits)
{
    if (quad.paint.opacity <= 0 || quad.source.isEmpty())
        return {};
    const bool covers = isPlain(quad.paint) && (!quad.texture || quad.texture->isOpaque());
    Plan plan{.quad = &quad};
    plan.sampling = {quad.texture ? quad.texture.get() : m_white.get(), quad.source};
    if (const Point corner = quad.transform.offset().rounded(); quad.transform == Transform::shift(corner)) {
        plan.area = quad.source.translated(corner).intersected(limits);
        plan.kind = quad.texture ? Plan::Kind::Aligned : Plan::Kind::Fill;
        plan.replaces = covers;
        plan.sampling.origin = corner;
        return plan;
    }

    Transform map = quad.transform;
    if (!quad.texture) {
        plan.sampling.source = {0, 0, 1, 1};
        map = Transform::fitting({0, 0, 1, 1}, RectF::of(quad.source)).then(map);
    }
    map = {withoutDust(map.m11), withoutDust(map.m12), withoutDust(map.m21), withoutDust(map.m22), map.dx, map.dy};
    const bool isUpright = map.m12 == 0 && map.m21 == 0;
    // A picture with a clear border has no edge to soften, and ends at the middle of that border.
    const bool fadesItself
        = quad.texture && quad.texture->hasClearEdge() && quad.source == quad.texture->rect() && !quad.isCrisp;
    const bool isLoose = quad.hasSoftEdges || !isUpright;
    const bool isSoft = isLoose && !fadesItself;
    const RectF exact = map.bounds(RectF::of(plan.sampling.source).grown(isLoose && fadesItself ? -0.5 : 0));
    const Rect whole = isSoft ? exact.grown(isUpright ? -1e-6 : 0.5).enclosing() : exact.snapped();
    plan.area = whole.intersected(limits);
    plan.replaces = covers && !isSoft;
    if (!quad.texture && !isSoft)
        return plan;

    // Counting from nearby keeps the kernels' floats exact enough.
    const bool isStampable = isUpright && quad.texture && pixelsIn(whole) <= mostStampPixels
                             && std::max(whole.width(), whole.height()) <= maxPictureSide;
    const Point origin = isStampable ? whole.topLeft() : Point{std::max(whole.left, 0), std::max(whole.top, 0)};
    map.dx = withoutDust(map.dx - origin.x);
    map.dy = withoutDust(map.dy - origin.y);
    if (plan.area.isEmpty())
        return {};
    const StampKey key{plan.sampling.texture, quad.source, map, quad.isCrisp};
    const bool mayBeStamped = isStampable && !isLoose;
    const Stamp* stamp = mayBeStamped ? m_stamps.find(key) : nullptr;
    if (!stamp) {
        const std::optional<Transform> toTexture = map.inverted();
        if (!toTexture)
            return {};
        plan.kind = isUpright ? Plan::Kind::Upright : Plan::Kind::Turned;
        plan.sampling = {plan.sampling.texture, plan.sampling.source, origin, *toTexture, isSoft, quad.isCrisp};
        if (!mayBeStamped || std::exchange(m_seenOnce[key.hash() % m_seenOnce.size()], key.hash()) != key.hash())
            return plan;
        const SharedTexture pixels = stampOf(plan, whole.size());
        stamp = &m_stamps.keep(key, {quad.texture, pixels}, pixels->bytes());
    }
    // Its size follows from the key, but for rounding.
    plan.area = plan.area.intersected(Rect::at(origin, stamp->pixels->size()));
    plan.kind = Plan::Kind::Aligned;
    plan.stamp = stamp->pixels;
    plan.sampling.texture = plan.stamp.get();
    plan.sampling.origin = origin;
    return plan;
}

SharedTexture Canvas::stampOf(Plan plan, Size size)
{
    plan.area = Rect::at({}, size);
    plan.replaces = true;
    plan.sampling.origin = {};
    return makeTexture(size, [&](const Surface& surface) { carryOut(surface, {&plan, 1}, {&plan.area, 1}); });
}

void Canvas::carryOut(const Surface& target, std::span<const Plan> plans, std::span<const Rect> areas)
{
    struct Band {
        Rect area;
        std::vector<const Plan*> plans;
    };
    std::vector<Band> bands;
    std::int64_t work = 0;
    for (const Rect& given : areas) {
        const Rect area = given.intersected(target.rect());
        const int rowBits
            = std::bit_width(static_cast<unsigned>(std::max(bandPixels / std::max(area.width(), 1), 8))) - 1;
        const std::size_t first = bands.size();
        for (int top = area.top; top < area.bottom; top += 1 << rowBits) {
            bands.push_back({{area.left, top, area.right, std::min(top + (1 << rowBits), area.bottom)}});
            bands.back().plans.reserve(plans.size() / 4);
        }
        for (const Plan& plan : plans) {
            const Rect part = plan.area.intersected(area);
            if (part.isEmpty())
                continue;
            work += pixelsIn(part) * (plan.kind >= Plan::Kind::Upright ? 4 : 1);
            for (int number = (part.top - area.top) >> rowBits; number <= (part.bottom - 1 - area.top) >> rowBits;
                 ++number) {
                Band& band = bands[first + number];
                if (plan.replaces && part.contains(band.area))
                    band.plans.clear();
                band.plans.push_back(&plan);
            }
        }
    }

    const std::function drawBand = [&](int number) {
        const Band& band = bands[number];
        for (const Plan* plan : band.plans)
            plan->draw(target, plan->area.intersected(band.area));
    };
    if (work >= leastSharedPixels && bands.size() > 1)
        return m_workers.run(static_cast<int>(bands.size()), drawBand);
    for (int number = 0; number < std::ssize(bands); ++number)
        drawBand(number);
}

} // namespace footlight::draw
