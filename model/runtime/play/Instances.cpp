#include "model/runtime/play/Instances.h"

#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Literals.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {

lingo::Value makeInstance(lingo::Vm& vm, Channel channel, const movie::Attachment& attachment)
{
    const movie::Member* member = movieOf(vm).member(attachment.script);
    const lingo::Script* script = member ? scriptsOf(vm).script(*member) : nullptr;
    if (!script)
        return {};
    lingo::Instance* instance = vm.heap().instance(*script);
    lingo::setOrAddSlot(vm, *instance, eventsOf(vm).spriteNum, lingo::Value::integer(channel));
    setParameters(vm, channel, *instance, defaultsFor(vm, channel, attachment, *script));
    setParameters(vm, channel, *instance, attachment.parameters);
    Sprite& sprite = spritesOf(vm)[channel];
    if (!sprite.instances)
        sprite.instances = vm.heap().list();
    vm.heap().append(*sprite.instances, lingo::Value::object(instance));
    return lingo::Value::object(instance);
}

void makeInstances(lingo::Vm& vm, Channel channel)
{
    Sprite& sprite = spritesOf(vm)[channel];
    const std::span<const movie::Attachment> behaviors = spritesOf(vm).behaviorsOf(channel);
    if (behaviors.empty())
        return;
    sprite.attached = vm.heap().list();
    for (const movie::Attachment& attachment : behaviors)
        vm.heap().append(*sprite.attached, makeInstance(vm, channel, attachment));
}

void setParameters(lingo::Vm& vm, Channel channel, lingo::Instance& instance,
                   const std::vector<movie::Parameter>& parameters)
{
    for (const movie::Parameter& parameter : parameters) {
        const lingo::Symbol key = vm.symbols().intern(parameter.key);
        lingo::Value* slot = lingo::findSlot(vm, instance, key);
        if (!slot)
            continue;
        if (const auto* span = parameter.value.as<SpanId>())
            *slot = lingo::Value::integer(spritesOf(vm).neighborOf(channel, *span));
        else if (const MemberId kind = movie::memberMeantBy(parameter.value))
            *slot = lingo::Value::integer(spritesOf(vm).kindOf(kind));
        else
            *slot = toValue(vm, parameter.value);
    }
}

std::vector<movie::Parameter> defaultsFor(lingo::Vm& vm, Channel channel, const movie::Attachment& attachment,
                                          const lingo::Script& script)
{
    if (!script.handler(vm.symbols().intern("getPropertyDescriptionList")))
        return {};
    return defaultsOf(vm).missingFrom(attachment, {spritesOf(vm).originalOf(channel), timelineOf(vm).frame()});
}

} // namespace footlight::runtime
