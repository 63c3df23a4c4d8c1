#pragma once

#include "model/lingo/vm/Vm.h"
#include "model/runtime/host/Input.h"
#include "model/runtime/trace/TraceLog.h"
#include "model/runtime/trace/TraceStep.h"

/// The sentences of the trace.
namespace footlight::runtime {

TraceStep::Sprite tracedSprite(const lingo::Vm& vm, Channel channel);

/// With `namesSender`, for a message that does not lie beneath its sender.
TraceRow rowOfStep(const lingo::Vm& vm, const TraceStep& step, bool namesSender);

/// The heading of a press or release, and a row for each sprite there that did not take it. `target` is the sprite
/// that did, or zero.
std::vector<TraceRow> rowsOfInput(const lingo::Vm& vm, const InputEvent& event, Channel target);

} // namespace footlight::runtime
