#pragma once

#include "model/runtime/play/Parts.h"

/// Which of its faces each sprite of a push button shows.
namespace footlight::runtime {

/// Any sprite can be disabled, until its span ends. It then keeps the mouse from those behind it, and takes none
/// itself.
bool isEnabled(const lingo::Vm& vm, Channel channel);
void setEnabled(lingo::Vm& vm, Channel channel, bool isOn);

/// Call it for a sprite that the pointer has entered, left, pressed or let go of. Zero is for none.
void showButtonState(lingo::Vm& vm, Channel channel);

} // namespace footlight::runtime
