#include "model/runtime/play/Relay.h"

#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/Timeout.h"

namespace footlight::runtime {

namespace {

/// Sends an event to the objects of a live list: to those that were in it at the start and are still there.
class Relay : public lingo::Task {
public:
    enum class Audience { Actors, Timeouts };

    Relay(const World& world, Audience audience, lingo::Symbol event)
        : m_audience(audience)
        , m_event(event)
    {
        const std::span<const lingo::Value> present = live(world);
        m_entries.assign(present.begin(), present.end());
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        World& world = World::of(vm);
        if (world.observer)
            world.observer->noteReturn(world, Observer::Ending::Done);
        while (m_next < m_entries.size()) {
            const std::span<const lingo::Value> present = live(world);
            const lingo::Value entry = m_entries[m_next];
            const bool isThere = (m_next < present.size() && present[m_next] == entry)
                                 || std::ranges::find(present, entry) != present.end();
            ++m_next;
            const lingo::Value me = m_audience == Audience::Actors ? entry : lingo::foreignOf<Timeout>(entry).target;
            if (const lingo::Method method
                = isThere && me.isInstance() ? lingo::findMethod(*me.asInstance(), m_event) : lingo::Method{}) {
                world.polled = 0;
                if (world.observer)
                    world.observer->noteCall(world, method.handler, 0);
                return vm.call(method, {&entry, m_audience == Audience::Actors ? 0U : 1U}, me);
            }
        }
        vm.finish();
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_entries); }
    bool startsChain() const override { return true; }

private:
    std::span<const lingo::Value> live(const World& world) const
    {
        return m_audience == Audience::Actors ? std::span<const lingo::Value>(world.actorList.asList()->values())
                                              : world.timeouts;
    }

    Audience m_audience;
    lingo::Symbol m_event;
    std::vector<lingo::Value> m_entries;
    std::size_t m_next = 0;
};

} // namespace

void startActors(World& world)
{
    if (world.actorList.asList()->size > 0)
        world.vm.start<Relay>(world, Relay::Audience::Actors, world.events.stepFrame);
}

void startTimeoutRelay(World& world, lingo::Symbol event)
{
    if (!world.timeouts.empty())
        world.vm.start<Relay>(world, Relay::Audience::Timeouts, event);
}

} // namespace footlight::runtime
