#pragma once

#include "model/lingo/vm/Vm.h"
#include "model/runtime/host/Host.h"

#include <map>
#include <set>

namespace footlight::runtime {

class Footprint;

/// The handlers that have called `sleep`, and wait while the rest of the movie goes on.
class Sleepers {
public:
    /// Sets the running handler aside. A behavior's handler never wakes once its sprite has ended.
    void add(lingo::Vm& vm, Time due);
    bool has(const lingo::Instance& instance, lingo::Symbol handler) const;
    /// Starts carrying on those that are due, in the order in which they fell asleep.
    void startWaking(lingo::Vm& vm);

    void trace(lingo::Heap& heap) const;
    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

private:
    class Waking;

    struct Sleeper {
        lingo::Continuation rest;
        Time due{};
        std::optional<Channel> channel; ///< Of the sprite or the frame whose behavior it is.

        bool isAbandoned(const lingo::Vm& vm) const;
    };

    std::map<std::uint64_t, Sleeper> m_sleepers; ///< By their turn.
    std::multiset<std::pair<const lingo::Instance*, lingo::Symbol>> m_handlers;
    std::uint64_t m_turn = 0;
};

} // namespace footlight::runtime
