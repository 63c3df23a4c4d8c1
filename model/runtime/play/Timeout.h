#pragma once

#include "model/lingo/vm/Heap.h"
#include "model/lingo/vm/StateHash.h"
#include "model/lingo/vm/Vm.h"
#include "model/runtime/host/Host.h"

namespace footlight::runtime {

/// A timer that a script made with `timeout(name).new(…)`.
struct Timeout : lingo::Foreign {
    std::string name;
    int period = 0; ///< In milliseconds. Zero never fires.
    std::int64_t due = 0; ///< In `the milliseconds`.
    lingo::Symbol handler{};
    lingo::Value target;
    bool isPersistent = false;

    void trace(lingo::Heap& heap) const override { heap.mark(target); }
    std::unique_ptr<Foreign> clone() const override { return std::make_unique<Timeout>(*this); }
    void addTo(lingo::StateHash& hash) const override { hash.add(name, period, due, handler, target, isPersistent); }
};

struct Timers {
    /// Forgets the timeouts that end with their movie.
    void dropPassing();
    void addTo(lingo::StateHash& hash) const;

    std::vector<lingo::Value> timeouts; ///< Those that are running.
    Time start{}; ///< Of `the timer`.
};

/// The movie's clock, as timeouts count it.
std::int64_t millisecondsOf(lingo::Vm& vm);

/// When the next timeout is due, if there is one.
std::optional<Time> nextTimeout(lingo::Vm& vm);
/// Calls the handler of one timeout that is due. Gives false if none is.
bool startDueTimeout(lingo::Vm& vm);

} // namespace footlight::runtime
