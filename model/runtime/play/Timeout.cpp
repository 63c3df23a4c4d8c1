#include "model/runtime/play/Timeout.h"

#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/World.h"

namespace footlight::runtime {

namespace {

/// A task of its own, so that a missing handler abandons this and not the frame cycle.
class FireTimeout : public lingo::Task {
public:
    explicit FireTimeout(lingo::Value timeout)
        : m_timeout(timeout)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        World& world = World::of(vm);
        if (world.observer)
            world.observer->noteReturn(world, Observer::Ending::Done);
        if (m_hasFired)
            return vm.finish();
        m_hasFired = true;
        const auto& timeout = lingo::foreignOf<Timeout>(m_timeout);
        lingo::Method method = timeout.target.isInstance()
                                   ? lingo::findMethod(*timeout.target.asInstance(), timeout.handler)
                                   : lingo::Method{};
        method = method ? method : vm.movieHandler(timeout.handler);
        if (!method) {
            throw lingo::ScriptError("The timeout " + lingo::inQuotes(timeout.name) + " cannot find its handler "
                                     + lingo::inQuotes(vm.symbols().name(timeout.handler)) + '.');
        }
        world.polled = 0;
        if (world.observer)
            world.observer->noteCall(world, method.handler, 0);
        vm.call(method, {&m_timeout, 1}, timeout.target.isVoid() ? std::nullopt : std::optional(timeout.target));
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_timeout); }

private:
    lingo::Value m_timeout;
    bool m_hasFired = false;
};

std::optional<lingo::Value> earliestTimeout(const World& world)
{
    std::optional<lingo::Value> earliest;
    for (const lingo::Value each : world.timeouts) {
        const auto& timeout = lingo::foreignOf<Timeout>(each);
        if (timeout.period > 0 && (!earliest || timeout.due < lingo::foreignOf<Timeout>(*earliest).due))
            earliest = each;
    }
    return earliest;
}

} // namespace

std::optional<Time> nextTimeout(const World& world)
{
    const std::optional<lingo::Value> earliest = earliestTimeout(world);
    return earliest ? std::optional<Time>(std::chrono::milliseconds(lingo::foreignOf<Timeout>(*earliest).due))
                    : std::nullopt;
}

bool startDueTimeout(World& world)
{
    const std::optional<lingo::Value> earliest = earliestTimeout(world);
    const std::int64_t now = world.milliseconds();
    if (!earliest || lingo::foreignOf<Timeout>(*earliest).due > now)
        return false;
    // Periods that were missed are not made up.
    auto& timeout = lingo::foreignOf<Timeout>(*earliest);
    timeout.due = timeout.due + timeout.period > now ? timeout.due + timeout.period : now + timeout.period;
    world.vm.start<FireTimeout>(*earliest);
    return true;
}

} // namespace footlight::runtime
