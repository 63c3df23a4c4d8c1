#pragma once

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
    throw ScriptError("not supported: " + std::string(name));
}

} // namespace footlight::lingo
