#include "model/runtime/play/Sleepers.h"

#include "model/base/Translation.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/state/Footprint.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

constexpr std::size_t mostSleepers = 100'000;

bool isBehaviorIn(const lingo::Vm& vm, Channel channel, const lingo::Instance* instance)
{
    const lingo::List* instances = spritesOf(vm).at(channel).instances;
    return instances && instance && std::ranges::count(instances->values(), lingo::Value::object(instance)) > 0;
}

std::optional<Channel> channelOfBehavior(const lingo::Vm& vm, const lingo::Instance* instance)
{
    if (isBehaviorIn(vm, currentChannel(vm), instance))
        return currentChannel(vm);
    for (Channel channel = scriptChannel; channel <= spritesOf(vm).last(); ++channel) {
        if (isBehaviorIn(vm, channel, instance))
            return channel;
    }
    return std::nullopt;
}

} // namespace

class Sleepers::Waking : public SpriteTask {
public:
    Waking(std::uint64_t lastTurn, Time now)
        : m_lastTurn(lastTurn)
        , m_now(now)
    {
    }

    Channel channel() const override { return m_channel; }
    bool startsChain() const override { return true; }
    void addTo(lingo::StateHash& hash) const override { hash.add(m_turn, m_lastTurn, m_now, m_channel); }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        if (observerOf(vm))
            observerOf(vm)->noteReturn(vm, Observer::Ending::Done);
        Sleepers& all = sleepersOf(vm);
        for (auto next = all.m_sleepers.upper_bound(m_turn);
             next != all.m_sleepers.end() && next->first <= m_lastTurn;) {
            m_turn = next->first;
            const bool isAbandoned = next->second.isAbandoned(vm);
            if (!isAbandoned && (next->second.due > m_now || isFrozen(vm, next->second.channel.value_or(0)))) {
                ++next;
                continue;
            }
            const Sleeper sleeper = std::move(next->second);
            const auto [handler, receiver] = sleeper.rest.method;
            next = all.m_sleepers.erase(next);
            all.m_handlers.erase(all.m_handlers.find({receiver, handler->name}));
            if (isAbandoned)
                continue;
            m_channel = sleeper.channel.value_or(0);
            pollsOf(vm) = {};
            if (observerOf(vm))
                observerOf(vm)->noteCall(vm, handler, spritesOf(vm).outermost(m_channel));
            return vm.carryOn(sleeper.rest);
        }
        vm.finish();
    }

private:
    std::uint64_t m_turn = 0;
    std::uint64_t m_lastTurn;
    Time m_now;
    Channel m_channel = 0;
};

/// A script that has been edited meanwhile may keep its properties in other places.
bool Sleepers::Sleeper::isAbandoned(const lingo::Vm& vm) const
{
    const auto [handler, receiver] = rest.method;
    return (receiver && !handler->script->isSnippet && receiver->script != handler->script)
           || (channel && !isBehaviorIn(vm, *channel, receiver));
}

void Sleepers::add(lingo::Vm& vm, Time due)
{
    if (m_sleepers.size() == mostSleepers)
        throw lingo::ScriptError(translated("No more than %1 handlers can sleep at once.", mostSleepers));
    lingo::Continuation rest = vm.setHandlerAside();
    const auto [handler, receiver] = rest.method;
    m_handlers.emplace(receiver, handler->name);
    m_sleepers.emplace(++m_turn, Sleeper{std::move(rest), due, channelOfBehavior(vm, receiver)});
}

bool Sleepers::has(const lingo::Instance& instance, lingo::Symbol handler) const
{
    return m_handlers.contains({&instance, handler});
}

void Sleepers::startWaking(lingo::Vm& vm)
{
    if (!m_sleepers.empty())
        vm.start<Waking>(m_turn, gameTimeOf(vm));
}

void Sleepers::trace(lingo::Heap& heap) const
{
    for (const auto& [turn, sleeper] : m_sleepers) {
        heap.mark(sleeper.rest.method.receiver);
        heap.mark(sleeper.rest.registers);
    }
}

void Sleepers::addTo(lingo::StateHash& hash) const
{
    const auto& [sleepers, handlers, lastTurn] = *this;
    hash.add(lastTurn);
    for (const auto& [turn, sleeper] : sleepers) {
        const auto& [rest, due, channel] = sleeper;
        hash.add(turn, due, channel, rest.method.handler->name, rest.next,
                 std::span(rest.registers).first(rest.method.handler->localCount));
    }
}

void Sleepers::addTo(Footprint& footprint) const
{
    footprint.addItemsOf(m_sleepers);
    for (const auto& [turn, sleeper] : m_sleepers)
        footprint.addItemsOf(sleeper.rest.registers);
}

} // namespace footlight::runtime
