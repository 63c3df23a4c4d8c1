#pragma once

#include "model/base/Translation.h"

#include <stdexcept>
#include <string>

namespace footlight::lingo {

/// Thrown by anything that a script does wrong. Vm::run catches it and adds the place.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[noreturn]] inline void failUnsupported(std::string_view name)
{
    throw ScriptError(translated("not supported: %1", name));
}

} // namespace footlight::lingo
