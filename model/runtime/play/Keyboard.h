#pragma once

#include "model/runtime/play/Parts.h"
#include "model/runtime/scene/DisplayList.h"

/// Turns keys into messages, and into typing in editable text.
namespace footlight::runtime {

void startKeyEvent(lingo::Vm& vm, const InputEvent& event);

/// The `scrollTop` nearest to its own at which a box of a fixed height shows that caret.
int scrollTopShowing(const movie::Text& text, int caret, MediaSource& media);

bool isEditable(const lingo::Vm& vm, Channel channel);
/// The editable sprite that has the keyboard, or zero.
Channel focusedChannel(const lingo::Vm& vm);
/// The selection within the text that an editable sprite has now, its start first.
TextSelection clampedSelection(const lingo::Vm& vm, Channel channel);
/// Gives an editable sprite the keyboard, with the caret at a point of the stage.
void placeCaret(lingo::Vm& vm, Channel channel, Point point, bool extendsSelection);

} // namespace footlight::runtime
