#include "model/runtime/play/Dispatch.h"

#include "model/lingo/builtins/Evaluation.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/StoredProperties.h"
#include "model/runtime/play/Timeline.h"

#include <ranges>
#include <utility>

namespace footlight::runtime {

namespace {

const lingo::Script* memberScriptOf(lingo::Vm& vm, Channel channel)
{
    const movie::Member* member = spritesOf(vm).member(channel);
    return member && !member->as<movie::Script>() ? scriptsOf(vm).script(*member) : nullptr;
}

template <typename Kind>
Kind* innermostTask(const lingo::Vm& vm)
{
    for (const auto& each : std::views::reverse(vm.tasks())) {
        if (auto* task = dynamic_cast<Kind*>(each.get()); task && task->context() == vm.context())
            return task;
    }
    return nullptr;
}

} // namespace

Dispatch::Dispatch(const lingo::Vm& vm, lingo::Symbol name, Route route)
    : Dispatch(vm, name, route, {})
{
    m_isEvent = true;
}

Dispatch::Dispatch(const lingo::Vm& vm, lingo::Symbol name, Route route, std::span<const lingo::Value> arguments)
    : m_name(name)
    , m_route(route)
    , m_arguments(arguments.begin(), arguments.end())
    , m_isEvent(false)
    , m_takesLooseLines(name == eventsOf(vm).mouseUp)
    , m_spriteSerial(spritesOf(vm).serial())
    , m_movieSerial(timelineOf(vm).serial())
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
    if (observerOf(vm))
        report(vm);
    if (std::exchange(m_awaitsResult, false)) {
        m_result = result;
        if (m_isEvent && !result.isVoid())
            vm.state().result = result;
    }
    while (!callNextInstance(vm)) {
        if (m_movieSerial != timelineOf(vm).serial() || !enterNextLevel(vm)) {
            if (observerOf(vm))
                observerOf(vm)->noteDelivered(vm, m_wasKept && m_route.movie && m_route.first >= m_route.last);
            return vm.finish(m_isEvent ? lingo::Value::boolean(!m_wasKept) : m_result);
        }
        if (m_awaitsResult)
            return;
    }
}

/// Tells the observer that the message has set out, or how the latest handler left it.
void Dispatch::report(lingo::Vm& vm) const
{
    using Ending = Observer::Ending;
    if (m_level == Level::Start)
        observerOf(vm)->noteSent(vm, vm.symbols().name(m_name), m_route, m_isEvent);
    else
        observerOf(vm)->noteReturn(vm, m_stopped ? Ending::Stopped : m_passed ? Ending::Passed : Ending::Done);
}

/// Gives false when the message has gone as far as it can. A level that is one script is called at once.
bool Dispatch::enterNextLevel(lingo::Vm& vm)
{
    const bool goesOn = this->goesOn();
    m_handled = m_passed = m_stopped = false;
    m_instances.clear();
    switch (m_level) {
    case Level::Start:
        m_level = Level::Primary;
        if (m_route.primary) {
            const lingo::Value* script = settingsOf(vm).find(lingo::Value::system(),
                                                             vm.symbols().intern(vm.symbols().name(m_name) + "Script"));
            m_awaitsResult = script && script->isString();
            if (m_awaitsResult && observerOf(vm))
                observerOf(vm)->noteCall(vm, nullptr, 0);
            if (m_awaitsResult)
                lingo::startStatements(vm, script->asString()->view());
        }
        return true;
    case Level::Primary:
        m_wasKept = !goesOn;
        return goesOn && enterNextSprite(vm);
    case Level::Behaviors:
        if (const lingo::Script* script
            = goesOn && m_route.members && !m_route.standIn && spritesOf(vm).at(m_channel).serial <= m_spriteSerial
                  ? memberScriptOf(vm, m_channel)
                  : nullptr) {
            m_level = Level::Member;
            callScript(vm, {script->handler(m_name), script->self});
            return true;
        }
        [[fallthrough]];
    case Level::Member:
        m_wasKept = m_wasKept || !goesOn;
        return enterNextSprite(vm);
    case Level::Frame:
        m_level = Level::Movie;
        return goesOn && m_route.movie && callScript(vm, vm.movieHandler(m_name));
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

bool Dispatch::enterNextSprite(lingo::Vm& vm)
{
    const Sprites& sprites = spritesOf(vm);
    const Channel last = std::min(m_route.last, sprites.last());
    const bool skipsFrozen = m_route.isBroadcast && gamePauseOf(vm).since;
    while (m_channel < last) {
        ++m_channel;
        if (sprites.isInert(m_channel) || (skipsFrozen && isFrozen(vm, m_channel)))
            continue;
        const Sprite& sprite = sprites.at(m_channel);
        if ((sprite.state.member && sprite.state.member->script)
            || (sprite.instances && mayAnswer(*sprite.instances))) {
            m_level = Level::Behaviors;
            gatherInstances(vm, m_channel);
            return true;
        }
    }
    if (const movie::Member* standIn = m_wasKept ? nullptr : movieOf(vm).member(std::exchange(m_route.standIn, {}))) {
        m_level = Level::Member;
        if (const lingo::Script* script = scriptsOf(vm).script(*standIn))
            callScript(vm, {script->handler(m_name), script->self});
        return true;
    }
    m_level = Level::Frame;
    m_channel = scriptChannel;
    // A click that a sprite passes on after a `go` reaches the frame that it went to.
    if (m_isEvent && !m_route.isBroadcast)
        m_spriteSerial = spritesOf(vm).serial();
    if (m_route.frame)
        gatherInstances(vm, scriptChannel);
    return m_route.isBroadcast || !m_wasKept;
}

void Dispatch::gatherInstances(const lingo::Vm& vm, Channel channel)
{
    m_nextInstance = 0;
    if (const lingo::List* instances = spritesOf(vm).at(channel).instances)
        m_instances.assign(instances->items, instances->items + instances->size);
}

bool Dispatch::callNextInstance(lingo::Vm& vm)
{
    while (!m_stopped && m_nextInstance < m_instances.size() && spritesOf(vm).at(m_channel).serial <= m_spriteSerial
           && m_movieSerial == timelineOf(vm).serial()) {
        const lingo::Value me = m_instances[m_nextInstance++];
        if (!me.isInstance())
            continue;
        lingo::Instance& instance = *me.asInstance();
        lingo::Method method = lingo::findMethod(instance, m_name);
        if (!method && m_name == (m_channel == scriptChannel ? eventsOf(vm).exitFrame : eventsOf(vm).mouseUp))
            method = {instance.script->handler(eventsOf(vm).loose), &instance};
        if (!method)
            continue;
        // An instance that a script added to the list may not have been told where it is.
        if (const lingo::Value* known = lingo::findSlot(vm, instance, eventsOf(vm).spriteNum);
            !known || known->isVoid())
            lingo::setOrAddSlot(vm, instance, eventsOf(vm).spriteNum, lingo::Value::integer(m_channel));
        return callScript(vm, method, me);
    }
    return false;
}

bool Dispatch::callScript(lingo::Vm& vm, lingo::Method method, std::optional<lingo::Value> me)
{
    if (!method)
        return false;
    m_handled = m_awaitsResult = true;
    m_wentNowhere = m_isAnimating = false;
    if (m_isEvent)
        pollsOf(vm) = {};
    if (observerOf(vm))
        observerOf(vm)->noteCall(vm, method.handler, spritesOf(vm).outermost(channel()));
    vm.call(method, m_arguments, me);
    return true;
}

Dispatch* currentDispatch(const lingo::Vm& vm)
{
    return innermostTask<Dispatch>(vm);
}

Channel currentChannel(const lingo::Vm& vm)
{
    const auto* task = innermostTask<SpriteTask>(vm);
    return task ? task->channel() : 0;
}

Diagnostic withPlace(const lingo::Vm& vm, Diagnostic diagnostic)
{
    diagnostic.frame = timelineOf(vm).frame();
    diagnostic.channel = spritesOf(vm).outermost(currentChannel(vm));
    return diagnostic;
}

bool spriteHandles(lingo::Vm& vm, Channel channel, std::span<const lingo::Symbol> names, bool orMember)
{
    const auto hasAny = [names](lingo::Instance& instance) {
        return std::ranges::any_of(
            names, [&](lingo::Symbol name) { return static_cast<bool>(lingo::findMethod(instance, name)); });
    };
    if (const lingo::List* instances = spritesOf(vm).at(channel).instances) {
        if (std::ranges::any_of(instances->values(),
                                [&](lingo::Value me) { return me.isInstance() && hasAny(*me.asInstance()); }))
            return true;
    }
    const lingo::Script* script = orMember ? memberScriptOf(vm, channel) : nullptr;
    return script && hasAny(*script->self);
}

} // namespace footlight::runtime
