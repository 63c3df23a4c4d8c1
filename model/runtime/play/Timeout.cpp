#include "model/runtime/play/Timeout.h"

#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/Parts.h"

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
        if (observerOf(vm))
            observerOf(vm)->noteReturn(vm, Observer::Ending::Done);
        if (m_hasFired)
            return vm.finish();
        m_hasFired = true;
        const auto& timeout = lingo::foreignOf<Timeout>(m_timeout);
        lingo::Method method = timeout.target.isInstance()
                                   ? lingo::findMethod(*timeout.target.asInstance(), timeout.handler)
                                   : lingo::Method{};
        method = method ? method : vm.movieHandler(timeout.handler);
        if (!method) {
            throw lingo::ScriptError(translated("The timeout %1 cannot find its handler %2.",
                                                lingo::inQuotes(timeout.name),
                                                lingo::inQuotes(vm.symbols().name(timeout.handler))));
        }
        pollsOf(vm) = {};
        if (observerOf(vm))
            observerOf(vm)->noteCall(vm, method.handler, 0);
        vm.call(method, {&m_timeout, 1}, timeout.target.isVoid() ? std::nullopt : std::optional(timeout.target));
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_timeout); }

private:
    lingo::Value m_timeout;
    bool m_hasFired = false;
};

std::optional<lingo::Value> earliestTimeout(lingo::Vm& vm)
{
    std::optional<lingo::Value> earliest;
    for (const lingo::Value each : timersOf(vm).timeouts) {
        const auto& timeout = lingo::foreignOf<Timeout>(each);
        if (timeout.period > 0 && (!earliest || timeout.due < lingo::foreignOf<Timeout>(*earliest).due))
            earliest = each;
    }
    return earliest;
}

} // namespace

void Timers::dropPassing()
{
    std::erase_if(timeouts, [](lingo::Value timeout) { return !lingo::foreignOf<Timeout>(timeout).isPersistent; });
}

void Timers::addTo(lingo::StateHash& hash) const
{
    const auto& [timeouts, start] = *this;
    hash.add(timeouts, start);
}

std::int64_t millisecondsOf(lingo::Vm& vm)
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(gameTimeOf(vm)).count();
}

std::optional<Time> nextTimeout(lingo::Vm& vm)
{
    const std::optional<lingo::Value> earliest = earliestTimeout(vm);
    if (!earliest || gamePauseOf(vm).since)
        return std::nullopt;
    return gamePauseOf(vm).skipped + std::chrono::milliseconds(lingo::foreignOf<Timeout>(*earliest).due);
}

bool startDueTimeout(lingo::Vm& vm)
{
    const std::optional<lingo::Value> earliest = earliestTimeout(vm);
    const std::int64_t now = millisecondsOf(vm);
    if (!earliest || lingo::foreignOf<Timeout>(*earliest).due > now)
        return false;
    // Periods that were missed are not made up.
    auto& timeout = lingo::foreignOf<Timeout>(*earliest);
    timeout.due = timeout.due + timeout.period > now ? timeout.due + timeout.period : now + timeout.period;
    vm.start<FireTimeout>(*earliest);
    return true;
}

} // namespace footlight::runtime
