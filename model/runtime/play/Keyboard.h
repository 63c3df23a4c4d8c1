#pragma once

#include "model/runtime/play/World.h"

/// Turns keys into messages, and into typing in editable text.
namespace footlight::runtime {

void startKeyEvent(World& world, const InputEvent& event);

bool isEditable(const World& world, Channel channel);
/// The editable sprite that has the keyboard, or zero.
Channel focusedChannel(const World& world);
/// The selection within the text that an editable sprite has now, its start first.
TextSelection clampedSelection(const World& world, Channel channel);
/// Gives an editable sprite the keyboard, with the caret at a point of the stage.
void placeCaret(World& world, Channel channel, Point point, bool extendsSelection);

} // namespace footlight::runtime
