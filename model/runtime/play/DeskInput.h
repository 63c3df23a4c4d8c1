#pragma once

#include "model/runtime/play/Parts.h"

/// Shares out the mouse and the keyboard among the stage and the windows.
namespace footlight::runtime {

/// Takes in an event from the host, as of now, for the movies that it concerns.
void takeInput(lingo::Vm& vm, const InputEvent& event);
/// The context of the movie that the mouse acts on, or -1 where it acts on none.
int movieWithPointer(lingo::Vm& vm);
/// Tells the running movie where the pointer is, without an event.
void findPointer(lingo::Vm& vm);
/// For the movie that is about to lose the keyboard.
void releaseKeys(lingo::Vm& vm);
/// Whether the pointer is where a finger last was, in any movie.
bool pointsByFinger(lingo::Vm& vm);

} // namespace footlight::runtime
