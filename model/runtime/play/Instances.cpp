#include "model/runtime/play/Instances.h"

#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/Literals.h"

namespace footlight::runtime {

lingo::Value makeInstance(World& world, Channel channel, const movie::Attachment& attachment)
{
    const movie::Member* member = world.movie.member(attachment.script);
    const lingo::Script* script = member ? world.scripts.script(*member) : nullptr;
    if (!script)
        return {};
    lingo::Instance* instance = world.vm.heap().instance(*script);
    lingo::setOrAddSlot(world.vm, *instance, world.events.spriteNum, lingo::Value::integer(channel));
    setParameters(world, *instance, defaultsFor(world, channel, attachment, *script));
    setParameters(world, *instance, attachment.parameters);
    Sprite& sprite = world.sprites[channel];
    if (!sprite.instances)
        sprite.instances = world.vm.heap().list();
    world.vm.heap().append(*sprite.instances, lingo::Value::object(instance));
    return lingo::Value::object(instance);
}

void makeInstances(World& world, Channel channel)
{
    Sprite& sprite = world.sprites[channel];
    const movie::Span* span = world.movie.span(sprite.span);
    if (!span || span->behaviors.empty())
        return;
    sprite.attached = world.vm.heap().list();
    for (const movie::Attachment& attachment : span->behaviors)
        world.vm.heap().append(*sprite.attached, makeInstance(world, channel, attachment));
}

void setParameters(World& world, lingo::Instance& instance, const std::vector<movie::Parameter>& parameters)
{
    for (const movie::Parameter& parameter : parameters) {
        const lingo::Symbol key = world.vm.symbols().intern(parameter.key);
        if (lingo::Value* slot = lingo::findSlot(world.vm, instance, key))
            *slot = toValue(world, parameter.value);
    }
}

std::vector<movie::Parameter> defaultsFor(World& world, Channel channel, const movie::Attachment& attachment,
                                          const lingo::Script& script)
{
    if (!script.handler(world.vm.symbols().intern("getPropertyDescriptionList")))
        return {};
    return world.defaults->missingFrom(attachment, {world.sprites.originalOf(channel), world.playhead.frame});
}

} // namespace footlight::runtime
