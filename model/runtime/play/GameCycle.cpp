#include "model/runtime/play/GameCycle.h"

#include "model/runtime/play/Bodies.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Scenery.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {

void noteSceneChanged(lingo::Vm& vm)
{
    actorsOf(vm).noteSceneChanged();
}

void moveWorld(lingo::Vm& vm)
{
    const int tempo = std::max(timelineOf(vm).tempo(), 1);
    bodiesOf(vm).move(actorsOf(vm).move() ? 1.0 / tempo : 0, tempo);
    feedEmitters(spritesOf(vm));
}

void startAnnouncingContacts(lingo::Vm& vm)
{
    const std::vector<Incident> incidents = actorsOf(vm).leaveFrame();
    if (incidents.empty())
        return;
    const Events& events = eventsOf(vm);
    const lingo::Symbol heard = vm.symbols().intern("messageHeard");
    std::vector<Dispatch> messages;
    const auto tell = [&](Channel channel, lingo::Symbol name, lingo::Value argument) {
        for (const auto& [message, with] : {std::pair(heard, lingo::Value::symbol(name)), std::pair(name, argument)}) {
            if (spriteHandles(vm, channel, {&message, 1}, false))
                messages.emplace_back(vm, message, Route::toBehaviors(channel), std::span(&with, 1));
        }
    };
    for (const Incident& incident : incidents) {
        const Channel channel = spritesOf(vm).find(incident.sprite);
        const Channel other = spritesOf(vm).find(incident.other);
        if (channel > 0 && incident.kind != Incident::Kind::Bumped) {
            tell(channel, incident.kind == Incident::Kind::Bounced ? events.bounced : events.crushed, {});
        } else if (channel > 0 && other > 0) {
            tell(other, events.bumped, lingo::Value::integer(channel));
            tell(channel, events.bumped, lingo::Value::integer(other));
        }
    }
    if (!messages.empty())
        vm.start<SendAll>(std::move(messages));
}

} // namespace footlight::runtime
