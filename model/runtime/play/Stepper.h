#pragma once

#include "model/lingo/vm/Vm.h"

namespace footlight::runtime {

/// Runs a playback's VM in its stead, as a debugger does in order to stop on a line.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// As Vm::run, but it may also suspend the playback with Pause::Breakpoint.
    virtual lingo::Vm::Status run(lingo::Vm& vm, int budget) = 0;
};

} // namespace footlight::runtime
