#pragma once

#include "model/lingo/vm/Value.h"

#include <memory>

namespace footlight::lingo {

class Heap;
class StateHash;
class Vm;

/// C++ work that runs Lingo without waiting for it: a record on the VM's stack that remembers how far it has got.
/// Because no C++ frame is ever beneath a running handler, the VM can return to its caller at any safepoint.
class Task {
public:
    virtual ~Task() = default;

    /// Does the next piece of work, and ends with at most one of Vm::call, Vm::start and Vm::finish. It is resumed
    /// again until it finishes. `result` is what its last call or task gave, or VOID.
    virtual void resume(Vm& vm, Value result) = 0;
    /// Marks the values that it holds.
    virtual void trace(Heap&) const {}
    /// Adds how far it has got, if it can be on the stack between frames. The objects that it marks count already.
    virtual void addTo(StateHash&) const {}
    /// Whether a chain of calls starts here: `abort` and errors abandon everything above, and this task goes on.
    virtual bool startsChain() const { return false; }
    /// Whether an error in the handler directly above should make this task finish with VOID, unreported.
    virtual bool forgivesErrors() const { return false; }

    /// The movie that it was started in, and is resumed in. See `Vm::context`.
    int context() const { return m_context; }
    /// Only for a task that Vm::start made, or a copy of one.
    std::unique_ptr<Task> clone() const { return m_clone(*this); }

protected:
    Task() = default;
    Task(const Task&) = default;
    Task& operator=(const Task&) = default;

private:
    friend class Vm;

    std::unique_ptr<Task> (*m_clone)(const Task&) = nullptr;
    int m_context = 0;
};

} // namespace footlight::lingo
