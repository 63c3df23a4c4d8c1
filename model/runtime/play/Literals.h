#pragma once

#include "model/base/Literal.h"
#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// A new value each time, so that no two instances share a list.
lingo::Value toValue(World& world, const Literal& literal);

/// What cannot be saved, such as an instance, becomes VOID. Throws ScriptError for lists that are too deep or large.
Literal toLiteral(World& world, lingo::Value value);

} // namespace footlight::runtime
