#pragma once

#include "model/runtime/play/InputState.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

/// The sixtieths of a second that have passed since a time. Asking counts as a poll of the clock.
inline Value ticksSince(Vm& vm, Time start)
{
    notePoll(vm, Poll::Clock);
    // A frame's end is rounded to a microsecond, which must not cost it a whole tick.
    return Value::integer(lingo::wrapped(((hostOf(vm).now() - start).count() + 1) * 60 / 1'000'000));
}

inline int ticksIn(double milliseconds)
{
    return lingo::roundToInteger(milliseconds * 60 / 1000);
}

inline Time ticksAsTime(int ticks)
{
    return Time(std::int64_t{ticks} * 1'000'000 / 60);
}

} // namespace footlight::runtime
