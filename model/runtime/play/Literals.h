#pragma once

#include "model/base/Literal.h"
#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// A new value each time, so that no two instances share a list.
lingo::Value toValue(lingo::Vm& vm, const Literal& literal);

/// What cannot be saved, such as an instance, becomes VOID. Throws ScriptError for lists that are too deep or large.
Literal toLiteral(lingo::Vm& vm, lingo::Value value);

} // namespace footlight::runtime
