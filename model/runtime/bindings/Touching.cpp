#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Actors.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {
namespace {

/// The part of a sprite that can be touched: its hit shape if it has one, or else what shows of its picture.
class TouchArea {
public:
    TouchArea(Vm& vm, Channel channel)
        : m_media(mediaOf(vm))
    {
        if (!actorsOf(vm).at(channel).hitShape.empty())
            m_shape = actorsOf(vm).shapeOf(channel);
        else
            m_item = spritesOf(vm).worldItem(channel);
        // The Matte ink's active area is a shape's outline rather than its rectangle.
        if (m_item && m_item->member->as<movie::Shape>())
            m_item->style.ink = Ink::Matte;
    }

    Rect bounds() const { return m_shape ? m_shape->box.enclosing() : m_item ? m_item->bounds() : Rect(); }
    bool contains(Point point) const
    {
        return m_shape ? motion::overlap({RectF::of(Rect::at(point, {1, 1}))}, {}, *m_shape)
                       : m_item->isHit(point, m_media);
    }

private:
    MediaSource& m_media;
    std::optional<motion::Convex> m_shape;
    std::optional<DisplayItem> m_item;
};

bool areasMeet(Vm& vm, const TouchArea& one, Point shift, const TouchArea& other)
{
    const Rect overlap = one.bounds().translated(shift).intersected(other.bounds());
    constexpr int samplesEachWay = 24;
    const Point step{1 + overlap.width() / samplesEachWay, 1 + overlap.height() / samplesEachWay};
    for (int y = overlap.top + step.y / 2; y < overlap.bottom; y += step.y) {
        vm.spend(std::size_t{8} * samplesEachWay);
        for (int x = overlap.left + step.x / 2; x < overlap.right; x += step.x) {
            if (one.contains(Point{x, y} - shift) && other.contains({x, y}))
                return true;
        }
    }
    return false;
}

/// `reach` holds the first sprite all through its latest move.
bool spritesMeet(Vm& vm, Channel first, const RectF& reach, Channel second)
{
    const Sprites& sprites = spritesOf(vm);
    if (first == second || !sprites.isShown(second) || sprites.outermost(first) == second
        || sprites.outermost(second) == first)
        return false;
    const std::optional<motion::Convex> shape = actorsOf(vm).shapeOf(second);
    const PointF shift = actorsOf(vm).lastShiftOf(second);
    if (!shape || !reach.meets(shape->box.united(shape->box.translated(shift * -1))))
        return false;
    const TouchArea one(vm, first);
    const TouchArea other(vm, second);
    if (areasMeet(vm, one, {}, other))
        return true;

    // They may have passed through each other since the previous picture.
    const PointF back = shift - actorsOf(vm).lastShiftOf(first);
    const motion::Convex own{RectF::of(one.bounds())};
    const motion::Convex others{RectF::of(other.bounds())};
    const double stride
        = std::max(std::min({own.box.width(), own.box.height(), others.box.width(), others.box.height()}) / 2, 2.0);
    const std::optional<motion::Hit> hit
        = motion::overlap(own, {}, others) ? motion::Hit() : motion::sweep(own, {}, others, back, 1);
    constexpr int mostLooks = 64;
    for (int look = 1; hit && back != PointF() && look <= mostLooks; ++look) {
        const double time = hit->time + look * stride / back.length();
        if (time >= 1)
            break;
        if (areasMeet(vm, one, (back * time).rounded(), other))
            return true;
    }
    return false;
}

Value touchingSprite(Vm& vm, Arguments in)
{
    const Channel own = toChannel(vm, in[0]);
    const Channel other = toChannel(vm, in[1]);
    const std::optional<motion::Convex> shape = spritesOf(vm).isShown(own) ? actorsOf(vm).shapeOf(own) : std::nullopt;
    if (!shape || !isSpriteChannel(other))
        return Value::integer(0);
    liveMovieOf(vm).publishImages();
    const RectF reach = shape->box.united(shape->box.translated(actorsOf(vm).lastShiftOf(own) * -1)).grown(1);
    if (spritesMeet(vm, own, reach, other))
        return Value::integer(other);
    for (const Channel each : spritesOf(vm).othersOf(other)) {
        vm.spend(4);
        if (spritesMeet(vm, own, reach, each))
            return Value::integer(each);
    }
    return Value::integer(0);
}

constexpr Builtin touchingCommands[] = {
    {"touching", "sprite, other",
     "The channel of the other sprite, or of a clone of it, whose visible picture or hit shape meets this one's, or "
     "has met it during their latest move; or 0.",
     touchingSprite},
};

} // namespace

void addTouchingBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Sprites", lingo::Type::Void, touchingCommands});
}

} // namespace footlight::runtime
