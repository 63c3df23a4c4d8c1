#pragma once

#include "model/runtime/host/Input.h"
#include "model/runtime/trace/TraceLog.h"
#include "model/runtime/trace/TraceStep.h"

/// The sentences of the trace.
namespace footlight::runtime {

class World;

TraceStep::Sprite tracedSprite(const World& world, Channel channel);

/// With `namesSender`, for a message that does not lie beneath its sender.
TraceRow rowOfStep(const World& world, const TraceStep& step, bool namesSender);

/// The heading of a press or release, and a row for each sprite there that did not take it. `target` is the sprite
/// that did, or zero.
std::vector<TraceRow> rowsOfInput(const World& world, const InputEvent& event, Channel target);

} // namespace footlight::runtime
