#pragma once

#include "model/lingo/vm/Heap.h"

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
};

} // namespace footlight::runtime
