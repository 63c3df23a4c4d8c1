#include "model/runtime/play/Relay.h"

#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/Timeout.h"

#include <ranges>

namespace footlight::runtime {

namespace {

/// Sends an event to the objects of a live list: to those that were in it at the start and are still there.
class Relay : public lingo::Task {
public:
    enum class Audience { Actors, Timeouts };

    Relay(lingo::Vm& vm, Audience audience, lingo::Symbol event)
        : m_audience(audience)
        , m_event(event)
    {
        const std::span<const lingo::Value> present = live(vm);
        m_entries.assign(present.begin(), present.end());
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        if (observerOf(vm))
            observerOf(vm)->noteReturn(vm, Observer::Ending::Done);
        while (m_next < m_entries.size()) {
            const std::span<const lingo::Value> present = live(vm);
            const lingo::Value entry = m_entries[m_next];
            const bool isThere = (m_next < present.size() && present[m_next] == entry)
                                 || std::ranges::find(present, entry) != present.end();
            ++m_next;
            const lingo::Value me = m_audience == Audience::Actors ? entry : lingo::foreignOf<Timeout>(entry).target;
            if (const lingo::Method method
                = isThere && me.isInstance() ? lingo::findMethod(*me.asInstance(), m_event) : lingo::Method{}) {
                pollsOf(vm) = {};
                if (observerOf(vm))
                    observerOf(vm)->noteCall(vm, method.handler, 0);
                return vm.call(method, {&entry, m_audience == Audience::Actors ? 0U : 1U}, me);
            }
        }
        vm.finish();
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_entries); }
    bool startsChain() const override { return true; }
    bool isForActors() const { return m_audience == Audience::Actors; }

private:
    std::span<const lingo::Value> live(lingo::Vm& vm) const
    {
        return m_audience == Audience::Actors ? std::span<const lingo::Value>(actorListOf(vm).asList()->values())
                                              : timersOf(vm).timeouts;
    }

    Audience m_audience;
    lingo::Symbol m_event;
    std::vector<lingo::Value> m_entries;
    std::size_t m_next = 0;
};

} // namespace

bool isSteppingActors(const lingo::Vm& vm)
{
    for (const auto& each : std::views::reverse(vm.tasks())) {
        if (dynamic_cast<const FrameCycle*>(each.get()))
            break;
        if (const auto* relay = dynamic_cast<const Relay*>(each.get());
            relay && relay->isForActors() && relay->context() == vm.context())
            return true;
    }
    return false;
}

void startActors(lingo::Vm& vm)
{
    if (actorListOf(vm).asList()->size > 0 && !isSteppingActors(vm))
        vm.start<Relay>(vm, Relay::Audience::Actors, eventsOf(vm).stepFrame);
}

void startTimeoutRelay(lingo::Vm& vm, lingo::Symbol event)
{
    if (!timersOf(vm).timeouts.empty())
        vm.start<Relay>(vm, Relay::Audience::Timeouts, event);
}

} // namespace footlight::runtime
