#pragma once

#include "model/runtime/play/Desk.h"

namespace footlight::runtime {

/// Where a window is seen. It is moved onto the stage, and made smaller if it would not fit.
struct WindowPlace {
    static WindowPlace of(lingo::Vm& vm, const MovieWindow& window);

    Rect inside;
    Rect titleBar; ///< Empty for none, as is the next.
    Rect closeBox;
    Transform fromMovie;
};

/// The size of its movie's stage.
Size sourceSizeOf(lingo::Vm& vm, const MovieWindow& window);
/// Its `rect`.
Rect rectOfWindow(lingo::Vm& vm, const MovieWindow& window);

/// Brings `Desk::picture` up to date with what the movies last drew.
void drawDesk(lingo::Vm& vm);
/// The stage and the windows as they would be drawn now.
DisplayList composeDesk(lingo::Vm& vm);

} // namespace footlight::runtime
