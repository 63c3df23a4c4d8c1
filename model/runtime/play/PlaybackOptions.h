#pragma once

#include "model/base/Ids.h"

#include <cstdint>
#include <string>

namespace footlight::runtime {

struct PlaybackOptions {
    std::string movieName = "Untitled";
    Frame startFrame = 1;
    std::uint32_t seed = 1;
    bool loops = true; ///< After the last frame, go on from frame 1 rather than stop.
    bool isPreview = false; ///< Makes `the runMode` "Author".
    bool collectsAtEverySafepoint = false; ///< For tests.
};

/// Why Playback::run returned.
enum class Pause {
    FrameDone, ///< An exitFrame has been sent.
    Redraw, ///< `picture()` is a new frame.
    StageUpdated, ///< `picture()` is new by `updateStage`, in the middle of a handler.
    Wait, ///< Nothing is to be done until `wakeTime()`, unless input comes sooner.
    BudgetSpent,
    Alert, ///< A script has `alertText()` to show. The movie goes on at the next run.
    Breakpoint, ///< The debugger given to `run` has stopped on a line.
    Error, ///< See `errors()`. The next run abandons the handlers involved and goes on.
    Stopped, ///< The movie is over, and every later run says so.
};

} // namespace footlight::runtime
