#pragma once

#include "model/base/Result.h"
#include "model/base/Translation.h"

#include <algorithm>

namespace footlight::movie {

/// `what` begins the sentence that says what is wrong.
inline Result<void> checkRange(int value, int first, int last, std::string_view what)
{
    if (value >= first && value <= last)
        return {};
    return Error{translated("%1 must be from %2 to %3, not %4.", translated(what), first, last, value)};
}

inline Result<void> firstFailure(std::initializer_list<Result<void>> checks)
{
    const auto* failed = std::ranges::find_if(checks, [](const Result<void>& check) { return !check; });
    return failed == checks.end() ? Result<void>() : *failed;
}

} // namespace footlight::movie
