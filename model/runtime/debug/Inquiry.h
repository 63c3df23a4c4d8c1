#pragma once

#include "model/base/Result.h"
#include "model/lingo/vm/Value.h"
#include "model/lingo/vm/Vm.h"

#include <string_view>

namespace footlight::runtime {

/// Each runs text to its end, between two runs of a playback, among the variables of the handler at this index in
/// Vm::frames, or of none. It passes breakpoints by, gives up on an endless loop, and leaves the stack, `the result`
/// and the random numbers as they were.

/// The value lasts until Lingo next runs.
Result<lingo::Value> inquire(lingo::Vm& vm, std::optional<std::size_t> frame, std::string_view expression);
Result<void> instruct(lingo::Vm& vm, std::optional<std::size_t> frame, std::string_view statements);

} // namespace footlight::runtime
