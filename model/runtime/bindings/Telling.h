#pragma once

#include "model/runtime/play/References.h"

/// How a script reaches into another movie: by `tell`, or through a window's `movie`.
namespace footlight::runtime {

/// Of a window or the stage.
Value movieOfWindow(Vm& vm, Value window);
void addTellingBindings(lingo::Vocabulary& vocabulary);

} // namespace footlight::runtime
