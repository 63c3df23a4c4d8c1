#pragma once

#include "model/lingo/vm/Vm.h"

/// Square brackets are a call of `getAt` or `setAt`, which an instance may have for itself. These may push its frame.
namespace footlight::lingo {

/// Sets `result` unless it pushes a frame.
void getIndexSlowly(Vm& vm, Value object, Value index, Value& result);
void setIndexSlowly(Vm& vm, Value object, Value index, Value value);

} // namespace footlight::lingo
