#include "model/base/Translation.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"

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

Value clonesOfSprite(Vm& vm, Value self)
{
    lingo::List* clones = vm.heap().list();
    for (const Channel each : spritesOf(vm).othersOf(self.asInteger()))
        vm.heap().append(*clones, Value::integer(each));
    return Value::object(clones);
}

constexpr Builtin cloneCommands[] = {
    {"cloneSprite", "sprite, [loc]",
     "Makes a visible copy of a sprite, with fresh behaviors that get beginSprite, and gives its channel, or 0. It "
     "ends with the original's span.",
     cloneSprite},
    {"removeClone", "sprite", "Sends a clone endSprite and takes it away.", removeClone},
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
    vocabulary.add(lingo::Topic{"Clones", lingo::Type::Void, cloneCommands, {}});
    vocabulary.add(lingo::Topic{"A sprite's clones", types::sprite, {}, cloneProperties});
}

} // namespace footlight::runtime
