#pragma once

#include "model/lingo/compiler/Emitter.h"

namespace footlight::lingo {

/// Compiles the ways in which Director 4 made and called objects: `Pen(mNew)`, `pen(mDraw, 3)` and
/// `birth(script "Pen")`. Gives false, having emitted nothing, for any other call.
bool compileOldCall(Emitter& code, Register result, const Expression& call);

} // namespace footlight::lingo
