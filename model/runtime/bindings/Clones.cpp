#include "model/base/Translation.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/scene/MediaSource.h"

#include <utility>

namespace footlight::runtime {

namespace {

/// Tells a clone's behaviors that it has begun or is ending.
class CloneEvent : public lingo::Task {
public:
    CloneEvent(SpriteHandle clone, bool isEnd)
        : m_clone(clone)
        , m_isEnd(isEnd)
    {
    }

    void resume(Vm& vm, Value) override
    {
        if (!std::exchange(m_wasSent, true))
            return vm.start<Dispatch>(vm, m_isEnd ? eventsOf(vm).endSprite : eventsOf(vm).beginSprite,
                                      Route::toBehaviors(m_clone.channel));
        const Channel channel = spritesOf(vm).find(m_clone);
        if (m_isEnd && channel != 0)
            spritesOf(vm).endSpan(channel);
        vm.finish(m_isEnd ? Value() : Value::integer(channel));
    }

private:
    SpriteHandle m_clone;
    bool m_isEnd;
    bool m_wasSent = false;
};

Value cloneSprite(Vm& vm, Arguments in)
{
    const Channel source = toChannel(vm, in[0]);
    const Point loc = in.size() > 1 ? lingo::toPoint(vm, in[1]) : Point();
    const Sprite& sprite = spritesOf(vm).at(source);
    const bool isThere = isSpriteChannel(source) && (sprite.span || sprite.isKind || sprite.maker);
    const Channel maker = currentChannel(vm);
    const Channel channel = isThere ? spritesOf(vm).clone(source, maker) : 0;
    vm.spend(movie::maxChannel);
    if (channel == 0) {
        warn(vm, isThere ? translated("No channel is free for another clone.")
                         : translated("Channel %1 has no sprite to clone.", source));
        return Value::integer(0);
    }
    if (in.size() > 1)
        spritesOf(vm).setLoc(channel, sprite.isKind ? spritesOf(vm).toWorld(maker).map(loc) : loc);
    makeInstances(vm, channel);
    vm.start<CloneEvent>(spritesOf(vm).handle(channel), false);
    return {};
}

Value removeClone(Vm& vm, Arguments in)
{
    const Channel channel = toChannel(vm, in[0]);
    Sprite& sprite = spritesOf(vm)[channel];
    if (sprite.original == 0)
        warn(vm, translated("Sprite %1 is not a clone, so it stays.", channel));
    else if (!std::exchange(sprite.isEnding, true))
        vm.start<CloneEvent>(spritesOf(vm).handle(channel), true);
    return {};
}

bool picturesMeet(Vm& vm, Channel first, Channel second)
{
    const Sprites& sprites = spritesOf(vm);
    const bool areApart = first <= movie::maxChannel && second <= movie::maxChannel
                          && !sprites.bounds(first).overlaps(sprites.bounds(second));
    if (first == second || !sprites.isShown(first) || !sprites.isShown(second) || areApart
        || sprites.outermost(first) == second || sprites.outermost(second) == first)
        return false;
    const std::optional<DisplayItem> one = sprites.worldItem(first);
    const std::optional<DisplayItem> other = sprites.worldItem(second);
    const Rect overlap = one && other ? one->bounds().intersected(other->bounds()) : Rect{};
    if (overlap.isEmpty())
        return false;
    constexpr int samplesEachWay = 24;
    const Point step{1 + overlap.width() / samplesEachWay, 1 + overlap.height() / samplesEachWay};
    vm.spend(std::size_t{8} * samplesEachWay * samplesEachWay);
    // The Matte ink's active area is a shape's outline rather than its rectangle.
    const auto outlined = [](DisplayItem item) {
        item.style.ink = item.member->as<movie::Shape>() ? Ink::Matte : item.style.ink;
        return item;
    };
    const DisplayItem both[] = {outlined(*one), outlined(*other)};
    for (int y = overlap.top + step.y / 2; y < overlap.bottom; y += step.y) {
        for (int x = overlap.left + step.x / 2; x < overlap.right; x += step.x) {
            if (both[0].isHit({x, y}, mediaOf(vm)) && both[1].isHit({x, y}, mediaOf(vm)))
                return true;
        }
    }
    return false;
}

Value touchingSprite(Vm& vm, Arguments in)
{
    const Channel own = toChannel(vm, in[0]);
    const Channel other = toChannel(vm, in[1]);
    liveMovieOf(vm).publishImages();
    vm.spend(spritesOf(vm).last());
    for (Channel each = spritesOf(vm).at(other).isKind ? 1 : other;
         isSpriteChannel(other) && each <= spritesOf(vm).last(); ++each) {
        if (spritesOf(vm).isOneOf(each, other) && picturesMeet(vm, own, each))
            return Value::integer(each);
    }
    return Value::integer(0);
}

Value clonesOfSprite(Vm& vm, Value self)
{
    const Sprites& sprites = spritesOf(vm);
    lingo::List* clones = vm.heap().list();
    for (Channel each = 1; isSpriteChannel(self.asInteger()) && each <= sprites.last(); ++each) {
        if (each != self.asInteger() && sprites.isOneOf(each, self.asInteger()))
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
     [](Vm& vm, Value self) { return Value::integer(spritesOf(vm).originalOf(self.asInteger())); }},
    {"clones", "The channels of its clones. For any sprite of a member, those of all the member's sprites.",
     clonesOfSprite},
};

} // namespace

void addCloneBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Clones and touching", lingo::Type::Void, cloneCommands, {}});
    vocabulary.add(lingo::Topic{"A sprite's clones", types::sprite, {}, cloneProperties});
}

} // namespace footlight::runtime
