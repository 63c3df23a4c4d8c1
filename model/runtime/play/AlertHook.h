#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// If `the alertHook` can hear of a script error, abandons the handlers that failed and tells it. Unless it then
/// returns TRUE, the movie pauses with the error after all. Gives false, having done nothing, if there is no hook to
/// tell.
bool startAlertHook(lingo::Vm& vm, const Diagnostic& error);

} // namespace footlight::runtime
