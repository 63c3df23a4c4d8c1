#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/References.h"

#include <utility>

namespace footlight::runtime {

namespace {

/// Tells a clone's behaviors that it has begun or is ending.
class CloneEvent : public lingo::Task {
public:
    CloneEvent(Channel channel, std::uint64_t serial, bool isEnd)
        : m_channel(channel)
        , m_serial(serial)
        , m_isEnd(isEnd)
    {
    }

    void resume(Vm& vm, Value) override
    {
        World& world = World::of(vm);
        if (!std::exchange(m_wasSent, true))
            return vm.start<Dispatch>(world, m_isEnd ? world.events.endSprite : world.events.beginSprite,
                                      Route::toBehaviors(m_channel));
        const bool isStillThere = world.sprites.at(m_channel).serial == m_serial;
        if (m_isEnd && isStillThere)
            world.sprites.endSpan(m_channel);
        vm.finish(m_isEnd ? Value() : Value::integer(isStillThere ? m_channel : 0));
    }

private:
    Channel m_channel;
    std::uint64_t m_serial;
    bool m_isEnd;
    bool m_wasSent = false;
};

Value cloneSprite(Vm& vm, Arguments in)
{
    World& world = World::of(vm);
    const Channel source = toChannel(vm, in[0]);
    const std::optional<Point> loc = in.size() > 1 ? std::optional(lingo::toPoint(vm, in[1])) : std::nullopt;
    const bool isThere = isSpriteChannel(source) && world.sprites.at(source).span;
    const Channel channel = isThere ? world.sprites.clone(source) : 0;
    vm.spend(movie::maxChannel);
    if (channel == 0) {
        world.warn(isThere ? "No channel is free for another clone."
                           : "Channel " + std::to_string(source) + " has no sprite to clone.");
        return Value::integer(0);
    }
    if (loc)
        world.sprites.setLoc(channel, *loc);
    makeInstances(world, channel);
    vm.start<CloneEvent>(channel, world.sprites.at(channel).serial, false);
    return {};
}

Value removeClone(Vm& vm, Arguments in)
{
    World& world = World::of(vm);
    const Channel channel = toChannel(vm, in[0]);
    Sprite& sprite = world.sprites[channel];
    if (sprite.original == 0)
        world.warn("Sprite " + std::to_string(channel) + " is not a clone, so it stays.");
    else if (!std::exchange(sprite.isEnding, true))
        vm.start<CloneEvent>(channel, sprite.serial, true);
    return {};
}

bool picturesMeet(World& world, Channel first, Channel second)
{
    if (first == second || !world.sprites.at(first).visible || !world.sprites.at(second).visible)
        return false;
    const std::optional<DisplayItem>& one = world.sprites.item(first);
    const std::optional<DisplayItem>& other = world.sprites.item(second);
    const Rect overlap = one && other ? one->bounds().intersected(other->bounds()) : Rect{};
    if (overlap.isEmpty())
        return false;
    constexpr int samplesEachWay = 24;
    const Point step{1 + overlap.width() / samplesEachWay, 1 + overlap.height() / samplesEachWay};
    world.vm.spend(std::size_t{8} * samplesEachWay * samplesEachWay);
    // The Matte ink's active area is a shape's outline rather than its rectangle.
    const auto outlined = [](DisplayItem item) {
        item.style.ink = item.member->as<movie::Shape>() ? Ink::Matte : item.style.ink;
        return item;
    };
    const DisplayItem both[] = {outlined(*one), outlined(*other)};
    for (int y = overlap.top + step.y / 2; y < overlap.bottom; y += step.y) {
        for (int x = overlap.left + step.x / 2; x < overlap.right; x += step.x) {
            if (both[0].isHit({x, y}, world.media) && both[1].isHit({x, y}, world.media))
                return true;
        }
    }
    return false;
}

Value touchingSprite(Vm& vm, Arguments in)
{
    World& world = World::of(vm);
    const Channel own = toChannel(vm, in[0]);
    const Channel other = toChannel(vm, in[1]);
    world.publishImages();
    vm.spend(world.sprites.last());
    for (Channel each = other; isSpriteChannel(other) && each <= world.sprites.last(); ++each) {
        if ((each == other || world.sprites.at(each).original == other) && picturesMeet(world, own, each))
            return Value::integer(each);
    }
    return Value::integer(0);
}

Value clonesOfSprite(Vm& vm, Value self)
{
    const Sprites& sprites = World::of(vm).sprites;
    lingo::List* clones = vm.heap().list();
    for (Channel each = 1; isSpriteChannel(self.asInteger()) && each <= sprites.last(); ++each) {
        if (sprites.at(each).original == self.asInteger())
            vm.heap().append(*clones, Value::integer(each));
    }
    return Value::object(clones);
}

constexpr Builtin cloneCommands[] = {
    {"cloneSprite", "sprite, [loc]",
     "Makes a visible copy of a sprite, with fresh behaviors that get beginSprite, and gives its channel, or 0. It "
     "ends with the original's span.",
     cloneSprite},
    {"removeClone", "sprite", "Sends a clone endSprite and takes it away.", removeClone},
    {"touching", "sprite, other",
     "The channel of the other sprite, or of a clone of it, whose visible picture meets this one's; or 0.",
     touchingSprite},
};

constexpr Property cloneProperties[] = {
    {"original", "The channel of the sprite that it is a clone of, or else its own.",
     [](Vm& vm, Value self) { return Value::integer(World::of(vm).sprites.originalOf(self.asInteger())); }},
    {"clones", "The channels of its clones.", clonesOfSprite},
};

} // namespace

void addCloneBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Clones and touching", lingo::Type::Void, cloneCommands, {}});
    vocabulary.add(lingo::Topic{"A sprite's clones", types::sprite, {}, cloneProperties});
}

} // namespace footlight::runtime
