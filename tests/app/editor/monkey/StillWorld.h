#pragma once

#include <chrono>

/// Takes the clock and chance away from the program that links it, so that what it does depends only on what is done to
/// it. Timers, animations and the player all run, but by a clock that moves only when it is told to.
namespace footlight::tests::still {

/// For the calling thread, from now on. The others keep the real clock.
void holdTheClock();
void letPass(std::chrono::milliseconds time);
/// The clock creeps for whoever reads it on and on without this being called, or work up to a deadline would not end.
void noteProgress();
void waitForOtherThreads();

} // namespace footlight::tests::still
