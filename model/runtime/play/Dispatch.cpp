#include "model/runtime/play/Dispatch.h"

#include "model/lingo/builtins/Evaluation.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Observer.h"

#include <utility>

namespace footlight::runtime {

namespace {

const lingo::Script* memberScriptOf(World& world, Channel channel)
{
    const movie::Member* member = world.sprites.member(channel);
    return member && !member->as<movie::Script>() ? world.scripts.script(*member) : nullptr;
}

} // namespace

Dispatch::Dispatch(const World& world, lingo::Symbol name, Route route)
    : Dispatch(world, name, route, {})
{
    m_isEvent = true;
}

Dispatch::Dispatch(const World& world, lingo::Symbol name, Route route, std::span<const lingo::Value> arguments)
    : m_name(name)
    , m_route(route)
    , m_arguments(arguments.begin(), arguments.end())
    , m_isEvent(false)
    , m_takesLooseLines(name == world.events.mouseUp)
    , m_spriteSerial(world.sprites.serial())
    , m_movieSerial(world.playhead.movieSerial)
    , m_channel(route.first - 1)
{
}

void Dispatch::addTo(lingo::StateHash& hash) const
{
    hash.add(m_name, m_arguments, m_level, m_channel, m_nextInstance, m_handled, m_passed, m_stopped, m_wasKept,
             m_result);
}

void Dispatch::trace(lingo::Heap& heap) const
{
    heap.mark(m_arguments);
    heap.mark(m_instances);
    heap.mark(m_result);
}

void Dispatch::resume(lingo::Vm& vm, lingo::Value result)
{
    World& world = World::of(vm);
    if (world.observer)
        report(world);
    if (std::exchange(m_awaitsResult, false)) {
        m_result = result;
        if (m_isEvent && !result.isVoid())
            vm.state().result = result;
    }
    while (!callNextInstance(world)) {
        if (m_movieSerial != world.playhead.movieSerial || !enterNextLevel(world)) {
            if (world.observer)
                world.observer->noteDelivered(world, m_wasKept && m_route.movie && m_route.first >= m_route.last);
            return vm.finish(m_isEvent ? lingo::Value::boolean(!m_wasKept) : m_result);
        }
        if (m_awaitsResult)
            return;
    }
}

/// Tells the observer that the message has set out, or how the latest handler left it.
void Dispatch::report(World& world) const
{
    using Ending = Observer::Ending;
    if (m_level == Level::Start)
        world.observer->noteSent(world, world.vm.symbols().name(m_name), m_route, m_isEvent);
    else
        world.observer->noteReturn(world, m_stopped ? Ending::Stopped : m_passed ? Ending::Passed : Ending::Done);
}

/// Gives false when the message has gone as far as it can. A level that is one script is called at once.
bool Dispatch::enterNextLevel(World& world)
{
    const bool goesOn = this->goesOn();
    m_handled = m_passed = m_stopped = false;
    m_instances.clear();
    switch (m_level) {
    case Level::Start:
        m_level = Level::Primary;
        if (m_route.primary) {
            const lingo::Value* script = world.settings.find(
                lingo::Value::system(), world.vm.symbols().intern(world.vm.symbols().name(m_name) + "Script"));
            m_awaitsResult = script && script->isString();
            if (m_awaitsResult && world.observer)
                world.observer->noteCall(world, nullptr, 0);
            if (m_awaitsResult)
                lingo::startStatements(world.vm, script->asString()->view());
        }
        return true;
    case Level::Primary:
        m_wasKept = !goesOn;
        return goesOn && enterNextSprite(world);
    case Level::Behaviors:
        if (const lingo::Script* script
            = goesOn && m_route.members && !m_route.standIn && world.sprites.at(m_channel).serial <= m_spriteSerial
                  ? memberScriptOf(world, m_channel)
                  : nullptr) {
            m_level = Level::Member;
            callScript(world, {script->handler(m_name), script->self});
            return true;
        }
        [[fallthrough]];
    case Level::Member:
        m_wasKept = m_wasKept || !goesOn;
        return enterNextSprite(world);
    case Level::Frame:
        m_level = Level::Movie;
        return goesOn && m_route.movie && callScript(world, world.vm.movieHandler(m_name));
    case Level::Movie:
        return false;
    }
    return false;
}

/// Passes quickly over the many sprites that have no use for this message.
bool Dispatch::mayAnswer(const lingo::List& instances) const
{
    return m_takesLooseLines || std::ranges::any_of(instances.values(), [this](lingo::Value me) {
               return me.isInstance() && lingo::findMethod(*me.asInstance(), m_name);
           });
}

bool Dispatch::enterNextSprite(World& world)
{
    const Channel last = std::min(m_route.last, world.sprites.last());
    while (m_channel < last) {
        if (world.sprites.isScenery(++m_channel))
            continue;
        const Sprite& sprite = world.sprites.at(m_channel);
        if ((sprite.state.member && sprite.state.member->script)
            || (sprite.instances && mayAnswer(*sprite.instances))) {
            m_level = Level::Behaviors;
            gatherInstances(world, m_channel);
            return true;
        }
    }
    if (const movie::Member* standIn = m_wasKept ? nullptr : world.movie.member(std::exchange(m_route.standIn, {}))) {
        m_level = Level::Member;
        if (const lingo::Script* script = world.scripts.script(*standIn))
            callScript(world, {script->handler(m_name), script->self});
        return true;
    }
    m_level = Level::Frame;
    m_channel = scriptChannel;
    // A click that a sprite passes on after a `go` reaches the frame that it went to.
    if (m_isEvent && !m_route.isBroadcast)
        m_spriteSerial = world.sprites.serial();
    if (m_route.frame)
        gatherInstances(world, scriptChannel);
    return m_route.isBroadcast || !m_wasKept;
}

void Dispatch::gatherInstances(const World& world, Channel channel)
{
    m_nextInstance = 0;
    if (const lingo::List* instances = world.sprites.at(channel).instances)
        m_instances.assign(instances->items, instances->items + instances->size);
}

bool Dispatch::callNextInstance(World& world)
{
    while (!m_stopped && m_nextInstance < m_instances.size() && world.sprites.at(m_channel).serial <= m_spriteSerial
           && m_movieSerial == world.playhead.movieSerial) {
        const lingo::Value me = m_instances[m_nextInstance++];
        if (!me.isInstance())
            continue;
        lingo::Instance& instance = *me.asInstance();
        lingo::Method method = lingo::findMethod(instance, m_name);
        if (!method && m_name == (m_channel == scriptChannel ? world.events.exitFrame : world.events.mouseUp))
            method = {instance.script->handler(world.events.loose), &instance};
        if (!method)
            continue;
        // An instance that a script added to the list may not have been told where it is.
        if (const lingo::Value* known = lingo::findSlot(world.vm, instance, world.events.spriteNum);
            !known || known->isVoid())
            lingo::setOrAddSlot(world.vm, instance, world.events.spriteNum, lingo::Value::integer(m_channel));
        return callScript(world, method, me);
    }
    return false;
}

bool Dispatch::callScript(World& world, lingo::Method method, std::optional<lingo::Value> me)
{
    if (!method)
        return false;
    m_handled = m_awaitsResult = true;
    if (m_isEvent)
        world.polled = 0;
    if (world.observer)
        world.observer->noteCall(world, method.handler, channel());
    world.vm.call(method, m_arguments, me);
    return true;
}

Dispatch* currentDispatch(const World& world)
{
    const auto tasks = world.vm.tasks();
    for (std::size_t index = tasks.size(); index-- > 0;) {
        if (auto* dispatch = dynamic_cast<Dispatch*>(tasks[index].get()))
            return dispatch;
    }
    return nullptr;
}

Channel currentChannel(const World& world)
{
    const Dispatch* dispatch = currentDispatch(world);
    return dispatch ? dispatch->channel() : world.probedChannel;
}

bool spriteHandles(World& world, Channel channel, std::span<const lingo::Symbol> names, bool orMember)
{
    const auto hasAny = [names](lingo::Instance& instance) {
        return std::ranges::any_of(
            names, [&](lingo::Symbol name) { return static_cast<bool>(lingo::findMethod(instance, name)); });
    };
    if (const lingo::List* instances = world.sprites.at(channel).instances) {
        if (std::ranges::any_of(instances->values(),
                                [&](lingo::Value me) { return me.isInstance() && hasAny(*me.asInstance()); }))
            return true;
    }
    const lingo::Script* script = orMember ? memberScriptOf(world, channel) : nullptr;
    return script && hasAny(*script->self);
}

} // namespace footlight::runtime
